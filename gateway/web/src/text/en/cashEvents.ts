import type { cash, Refusal } from '@api';
import { because, isNobody, type Say, type Tellings } from '../telling';

const houseRules: Partial<Record<Refusal, string>> = {
  player_barred: 'the bar',
  buyin_out_of_range: 'the table’s buy-in range',
  must_bring_back: 'the rule to bring chips back',
  away_too_long: 'the limit on time away',
};

const seat = (e: { table_id: string; seat: number }, s: Say) =>
  `seat ${e.seat} at table ${s.name(e.table_id)}`;

function tableChanged({ table_id, setup, was }: cash.TableChanged, s: Say) {
  const table = s.name(table_id);
  if (setup.table_number !== was.table_number)
    return `Table ${was.table_number} became table ${setup.table_number}`;
  if (setup.must_move_for && setup.must_move_for !== was.must_move_for)
    return `Table ${table} became a must-move for table ${s.name(setup.must_move_for)}`;
  if (setup.dealer_id && setup.dealer_id !== was.dealer_id)
    return `${s.name(setup.dealer_id)} began dealing at table ${table}`;
  return `Table ${table} was changed`;
}

export const cashEvents: Tellings<'cash'> = {
  'cash.table_added': ['Table added', (e) => `Table ${e.table_number} was added`],
  'cash.table_removed': [
    'Table removed',
    (e, s) => `Table ${s.name(e.table_id)} was taken off the floor`,
  ],
  'cash.table_opened': [
    'Table opened',
    (e, s) =>
      e.automatic
        ? `Table ${s.name(e.table_id)} opened automatically for ${s.name(e.waitlist_id)}`
        : `Table ${s.name(e.table_id)} opened for ${s.name(e.waitlist_id)}`,
  ],
  'cash.table_changed': ['Table changed', tableChanged],
  'cash.table_breaking': [
    'Table breaking',
    (e, s) =>
      e.automatic
        ? `Table ${s.name(e.table_id)} was short, and began to break automatically`
        : `Table ${s.name(e.table_id)} began to break`,
  ],
  'cash.table_closed': ['Table closed', (e, s) => `Table ${s.name(e.table_id)} closed`],
  'cash.table_restored': [
    'Table restored',
    (e, s) =>
      ({
        open: `Table ${s.name(e.table_id)} is open again`,
        breaking: `Table ${s.name(e.table_id)} is breaking again`,
        closed: `Table ${s.name(e.table_id)} is closed again`,
      })[e.status],
  ],
  'cash.seat_held': [
    'Seat held',
    (e, s) =>
      isNobody(e.player_id)
        ? `Staff reserved ${seat(e, s)}`
        : {
            reservation: `${s.name(e.player_id)} had ${seat(e, s)} reserved`,
            call: `${s.name(e.player_id)} was called to ${seat(e, s)}${because(e.reason)}`,
            must_move: `${s.name(e.player_id)} must move to ${seat(e, s)}`,
            seat_change: `${s.name(e.player_id)} was offered ${seat(e, s)}`,
          }[e.kind],
  ],
  'cash.call_answered': [
    'On the way',
    (e, s) =>
      `${s.name(e.player_id)} is on the way to ${seat(e, s)}, which is kept until ${s.time(e.until)}`,
  ],
  'cash.seat_released': [
    'Seat released',
    (e, s) =>
      isNobody(e.player_id)
        ? `The reservation of ${seat(e, s)} ended`
        : {
            taken: `${s.name(e.player_id)} took ${seat(e, s)}, which was being held`,
            lapsed: `${s.name(e.player_id)} did not come in time for ${seat(e, s)}`,
            passed: `${s.name(e.player_id)} turned down ${seat(e, s)}`,
            withdrawn: `${s.name(e.player_id)} no longer has ${seat(e, s)} held`,
          }[e.release],
  ],
  'cash.player_sat': ['Player sat down', (e, s) => `${s.name(e.player_id)} sat in ${seat(e, s)}`],
  'cash.player_moved': [
    'Player moved',
    (e, s) =>
      e.from_table_id === e.table_id
        ? `${s.name(e.player_id)} moved from seat ${e.from_seat} to ${seat(e, s)}`
        : `${s.name(e.player_id)} moved from table ${s.name(e.from_table_id)} to ${seat(e, s)}`,
  ],
  'cash.player_stood': [
    'Player left the table',
    (e, s) => `${s.name(e.player_id)} left ${seat(e, s)}`,
  ],
  'cash.session_resumed': [
    'Session resumed',
    (e, s) => `${s.name(e.player_id)} was put back in ${seat(e, s)}`,
  ],
  'cash.session_voided': [
    'Session voided',
    (e, s) => `${s.name(e.player_id)}’s session at table ${s.name(e.table_id)} was voided`,
  ],
  'cash.player_away': [
    'Player away',
    (e, s) =>
      e.was
        ? `${s.name(e.player_id)} may stay away longer`
        : `${s.name(e.player_id)} stepped away from the table`,
  ],
  'cash.player_back': ['Player back', (e, s) => `${s.name(e.player_id)} is back at the table`],
  'cash.away_too_long': [
    'Away too long',
    (e, s) => `${s.name(e.player_id)} has been away too long`,
  ],
  'cash.rule_overridden': [
    'House rule overridden',
    (e, s) =>
      `A manager overrode ${houseRules[e.rule] ?? 'a house rule'} for ${s.name(e.player_id)}: ${e.reason}`,
  ],
  'cash.seat_change_requested': [
    'Seat change asked for',
    (e, s) =>
      e.requested_seat === null
        ? `${s.name(e.player_id)} asked for another seat, at table ${s.name(e.table_id)}${because(e.reason)}`
        : `${s.name(e.player_id)} asked for seat ${e.requested_seat} at table ${s.name(e.table_id)}${because(e.reason)}`,
  ],
  'cash.seat_change_marked': [
    'Seat change settled',
    (e, s) =>
      ({
        pending: `${s.name(e.player_id)}’s request for another seat stands again`,
        fulfilled: `${s.name(e.player_id)} got the seat change they asked for`,
        cancelled: `${s.name(e.player_id)}’s request for another seat was cancelled`,
      })[e.status],
  ],
  'cash.preferences_changed': [
    'Preferred games changed',
    (e, s) => `${s.name(e.player_id)}’s preferred games were changed`,
  ],
};
