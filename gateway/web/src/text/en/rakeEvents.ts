import type { Tellings } from '../telling';
import { approved } from './tillPhrases';

export const rakeEvents: Tellings<'rake'> = {
  'rake.hand_raked': [
    'Hand raked',
    (e, s) =>
      e.jackpot_drop > 0
        ? `Table ${s.name(e.table_id)} raked ${s.money(e.rake)} from a pot of ${s.money(e.pot)}, and dropped ${s.money(e.jackpot_drop)} for the jackpot`
        : e.rake > 0
          ? `Table ${s.name(e.table_id)} raked ${s.money(e.rake)} from a pot of ${s.money(e.pot)}`
          : `Table ${s.name(e.table_id)} took no rake from a pot of ${s.money(e.pot)}`,
  ],
  'rake.time_charged': [
    'Time charged',
    (e, s) =>
      `${s.name(e.player_id)} paid ${s.money(e.amount)} for time at table ${s.name(e.table_id)}, until ${s.time(e.paid_until)}`,
  ],
  'rake.drop_counted': [
    'Drop box counted',
    (e, s) =>
      e.rake === e.total_rake
        ? `The drop box of table ${s.name(e.table_id)} held ${s.money(e.total_rake)} in rake`
        : `The drop box of table ${s.name(e.table_id)} held ${s.money(e.total_rake)} in rake, against ${s.money(e.total_rake - e.rake)} already entered`,
  ],
  'rake.take_voided': [
    'Rake voided',
    (e, s) =>
      (e.unplayed
        ? `A charge of ${s.money(e.rake)} at table ${s.name(e.table_id)} was given back, for time not played`
        : {
            hand: `A hand’s rake of ${s.money(e.rake)} at table ${s.name(e.table_id)} was voided`,
            time: `A time charge of ${s.money(e.rake)} at table ${s.name(e.table_id)} was waived`,
            count: `A count of the drop box of table ${s.name(e.table_id)} was voided`,
          }[e.kind]) + approved(e, s),
  ],
  'rake.time_ran_out': [
    'Paid time ran out',
    (e, s) => `${s.name(e.player_id)}’s paid time ran out, at a table that charges none`,
  ],
};
