import type { hall } from '@api';
import { because, type Say, type Tellings } from '../telling';
import { approved } from './tillPhrases';

const marks: Record<hall.TableStatus, string> = {
  available: 'is in service again',
  occupied: 'was marked as in play',
  checkedout: 'was marked as paid',
  inactive: 'was taken out of use',
  maintenance: 'was closed for maintenance',
};

const span = (start: string, stop: string | null, s: Say) =>
  stop ? `${s.time(start)}–${s.time(stop)}` : s.time(start);

export const hallEvents: Tellings<'hall'> = {
  'hall.tariff_saved': [
    'Tariff saved',
    (e, s) => `The tariff ${e.name} was saved at ${s.money(e.tariff.hourly_rate)} an hour`,
  ],
  'hall.package_saved': [
    'Package saved',
    (e, s) =>
      `The package ${e.name} was saved: ${e.package.minutes} min for ${s.money(e.package.price)}`,
  ],
  'hall.table_saved': ['Hall table set up', (e) => `Table ${e.setup.name} was set up`],
  'hall.table_marked': [
    'Hall table in or out of service',
    (e, s) => `Table ${s.name(e.table_id)} ${marks[e.status]}${because(e.note)}`,
  ],
  'hall.session_started': [
    'Table started',
    (e, s) =>
      e.player_id
        ? `Table ${s.name(e.table_id)} started for ${s.name(e.player_id)}`
        : `Table ${s.name(e.table_id)} started for a walk-in`,
  ],
  'hall.session_paused': ['Table paused', (e, s) => `Table ${s.name(e.table_id)} was paused`],
  'hall.session_resumed': ['Table resumed', (e, s) => `Table ${s.name(e.table_id)} was resumed`],
  'hall.session_moved': [
    'Play moved',
    (e, s) => `Play moved from table ${s.name(e.from_table_id)} to table ${s.name(e.table_id)}`,
  ],
  'hall.member_attached': [
    'Member attached',
    (e, s) => `${s.name(e.player_id)} became the member at table ${s.name(e.table_id)}`,
  ],
  'hall.player_added': [
    'Player joined a hall table',
    (e, s) => `${s.name(e.player_id)} joined table ${s.name(e.table_id)}`,
  ],
  'hall.player_removed': [
    'Player left a hall table',
    (e, s) => `${s.name(e.player_id)} left table ${s.name(e.table_id)}`,
  ],
  'hall.package_sold': [
    'Package sold',
    (e, s) =>
      `Table ${s.name(e.table_id)} took the package ${e.name} for ${s.money(e.package.price)}`,
  ],
  'hall.countdown_ran_out': [
    'Time ran out',
    (e, s) => `Table ${s.name(e.table_id)} ran out of time`,
  ],
  'hall.meter_started': [
    'Meter started',
    (e, s) => `Table ${s.name(e.table_id)} went on the meter`,
  ],
  'hall.session_stopped': [
    'Table stopped',
    (e, s) =>
      e.charge === 0
        ? `Table ${s.name(e.table_id)} stopped, with no charge`
        : `Table ${s.name(e.table_id)} stopped, at a charge of ${s.money(e.charge)}`,
  ],
  'hall.session_forced_to_end': [
    'Table ended with no invoice',
    (e, s) =>
      `Table ${s.name(e.table_id)} was ended with no invoice, forgoing ${s.money(e.charge)}${approved(e, s)}${because(e.reason)}`,
  ],
  'hall.session_reopened': [
    'Table back in play',
    (e, s) => `Table ${s.name(e.table_id)} is in play again`,
  ],
  'hall.times_corrected': [
    'Times corrected',
    (e, s) =>
      `The time on table ${s.name(e.table_id)} was corrected from ${span(e.was_started_at, e.was_stopped_at, s)} to ${span(e.started_at, e.stopped_at, s)}${approved(e, s)}${because(e.reason)}`,
  ],
};
