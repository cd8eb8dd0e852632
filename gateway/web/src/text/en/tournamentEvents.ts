import type { tournament } from '@api';
import { because, type Say, type Tellings } from '../telling';
import { approved } from './tillPhrases';

const statuses: Record<tournament.Status, string> = {
  registering: 'is taking entries, and has not started',
  running: 'is in play',
  bagged: 'was bagged for the night',
  finished: 'has finished',
  cancelled: 'was cancelled',
};

const changes: Record<tournament.ClockAction, string> = {
  pause: 'the clock was paused',
  resume: 'the clock was resumed',
  jump: 'the clock was moved',
  hand_for_hand: 'play went hand for hand',
  next_hand: 'the next hand was called',
  full_play: 'hand-for-hand play ended',
};

const tickets: Record<tournament.TicketKind, string> = {
  entry: 'an entry',
  reentry: 'a re-entry',
  rebuy: 'a rebuy',
  addon: 'an add-on',
};

const deals: Record<tournament.DealMethod, string> = {
  icm: 'by ICM',
  chip_chop: 'by chips',
  even: 'in even shares',
  custom: 'on their own terms',
};

const names = (ids: string[], s: Say) => ids.map((id) => s.name(id)).join(', ');

export const tournamentEvents: Tellings<'formats' | 'tournament'> = {
  'formats.part_saved': ['Tournament part saved', (e) => `The tournament part ${e.name} was saved`],
  'formats.part_removed': [
    'Tournament part removed',
    (e) => `The tournament part ${e.name} was removed`,
  ],
  'formats.template_saved': [
    'Tournament template saved',
    (e) => `The tournament template ${e.name} was saved`,
  ],
  'formats.template_removed': [
    'Tournament template removed',
    (e) => `The tournament template ${e.name} was removed`,
  ],
  'formats.season_saved': ['Season saved', (e) => `The season ${e.name} was saved`],
  'tournament.tournament_added': [
    'Tournament set up',
    (e) => `The tournament ${e.setup.name} was set up`,
  ],
  'tournament.tournament_changed': [
    'Tournament changed',
    (e, s) => `The set-up of ${s.name(e.tournament_id)} was changed`,
  ],
  'tournament.status_changed': [
    'Tournament started or stopped',
    (e, s) => `${s.name(e.tournament_id)} ${statuses[e.status]}`,
  ],
  'tournament.tournament_cancelled': [
    'Tournament cancelled',
    (e, s) => `${s.name(e.tournament_id)} was cancelled${approved(e, s)}${because(e.reason)}`,
  ],
  'tournament.clock_set': [
    'Tournament clock set',
    (e, s) => `${s.name(e.tournament_id)}, level ${e.level}: ${changes[e.change]}`,
  ],
  'tournament.step_began': [
    'Level or break began',
    (e, s) =>
      e.is_break
        ? `${s.name(e.tournament_id)} went on a break after level ${e.level}`
        : `${s.name(e.tournament_id)} reached level ${e.level}`,
  ],
  'tournament.overlay_changed': [
    'Overlay changed',
    (e, s) =>
      `The house now adds ${s.money(e.overlay)} to meet the guarantee of ${s.name(e.tournament_id)}`,
  ],
  'tournament.player_entered': [
    'Tournament entered',
    (e, s) => `${s.name(e.player_id)} entered ${s.name(e.tournament_id)}`,
  ],
  'tournament.entry_withdrawn': [
    'Entry withdrawn',
    (e, s) => `${s.name(e.player_id)}’s entry in ${s.name(e.tournament_id)} was withdrawn`,
  ],
  'tournament.ticket_sold': [
    'Tournament ticket sold',
    (e, s) =>
      `${s.name(e.player_id)} paid ${s.money(e.amount)} for ${tickets[e.kind]} of ${e.chips} chips in ${s.name(e.tournament_id)}`,
  ],
  'tournament.ticket_refunded': [
    'Tournament ticket refunded',
    (e, s) =>
      `${s.name(e.player_id)} was refunded ${s.money(e.amount)} for ${tickets[e.kind]} in ${s.name(e.tournament_id)}${approved(e, s)}`,
  ],
  'tournament.chips_counted': [
    'Stack counted',
    (e, s) => `${s.name(e.player_id)} has ${e.chips} chips in ${s.name(e.tournament_id)}`,
  ],
  'tournament.table_opened': [
    'Tournament table opened',
    (e, s) => `Table ${e.table_number} opened for ${s.name(e.tournament_id)}`,
  ],
  'tournament.table_broken': [
    'Tournament table broken',
    (e, s) => `Table ${e.table_number} of ${s.name(e.tournament_id)} was broken`,
  ],
  'tournament.table_restored': [
    'Tournament table put back',
    (e, s) => `Table ${e.table_number} of ${s.name(e.tournament_id)} was put back`,
  ],
  'tournament.table_closed': [
    'Tournament table closed',
    (e, s) => `Table ${e.table_number} of ${s.name(e.tournament_id)} closed`,
  ],
  'tournament.break_order_set': [
    'Breaking order set',
    (e, s) =>
      `The tables of ${s.name(e.tournament_id)} will break in the order ${e.tables.join(', ')}`,
  ],
  'tournament.player_seated': [
    'Seated in a tournament',
    (e, s) =>
      e.drawn
        ? `${s.name(e.player_id)} drew seat ${e.seat} at table ${e.table_number} in ${s.name(e.tournament_id)}`
        : `${s.name(e.player_id)} took seat ${e.seat} at table ${e.table_number} in ${s.name(e.tournament_id)}`,
  ],
  'tournament.player_unseated': [
    'Tournament seat given up',
    (e, s) => `${s.name(e.player_id)} gave up their seat in ${s.name(e.tournament_id)}`,
  ],
  'tournament.seats_redrawn': [
    'Seats drawn again',
    (e, s) => `The seats of ${s.name(e.tournament_id)} were drawn again`,
  ],
  'tournament.players_busted': [
    'Bust',
    (e, s) =>
      `${names(e.player_ids, s)} busted from ${s.name(e.tournament_id)}, leaving ${e.remaining}`,
  ],
  'tournament.bust_undone': [
    'Bust undone',
    (e, s) => `The bust of ${names(e.player_ids, s)} from ${s.name(e.tournament_id)} was undone`,
  ],
  'tournament.bust_reworked': [
    'Bounties worked out again',
    (e, s) =>
      `The bounties on ${names(e.player_ids, s)} in ${s.name(e.tournament_id)} were worked out again`,
  ],
  'tournament.deal_made': [
    'Deal made',
    (e, s) =>
      `The last players of ${s.name(e.tournament_id)} made a deal ${deals[e.method]}${approved(e, s)}`,
  ],
  'tournament.deal_undone': [
    'Deal undone',
    (e, s) => `The deal in ${s.name(e.tournament_id)} was undone${approved(e, s)}`,
  ],
  'tournament.winnings_paid': [
    'Winnings paid',
    (e, s) =>
      e.amount < 0
        ? `${s.name(e.player_id)} gave back ${s.money(-e.amount)} of their winnings from ${s.name(e.tournament_id)}`
        : `${s.name(e.player_id)} was paid ${s.money(e.amount)} from ${s.name(e.tournament_id)}`,
  ],
  'tournament.payout_voided': [
    'Payment of winnings voided',
    (e, s) =>
      `A payment of ${s.money(e.amount)} to ${s.name(e.player_id)} from ${s.name(e.tournament_id)} was voided${approved(e, s)}`,
  ],
};
