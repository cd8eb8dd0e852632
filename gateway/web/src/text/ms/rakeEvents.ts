import type { Tellings } from '../telling';
import { approved } from './tillPhrases';

export const rakeEvents: Tellings<'rake'> = {
  'rake.hand_raked': [
    'Rake diambil',
    (e, s) =>
      e.jackpot_drop > 0
        ? `Meja ${s.name(e.table_id)} mengambil rake ${s.money(e.rake)} daripada pot ${s.money(e.pot)}, dan ${s.money(e.jackpot_drop)} untuk jackpot`
        : e.rake > 0
          ? `Meja ${s.name(e.table_id)} mengambil rake ${s.money(e.rake)} daripada pot ${s.money(e.pot)}`
          : `Meja ${s.name(e.table_id)} tidak mengambil rake daripada pot ${s.money(e.pot)}`,
  ],
  'rake.time_charged': [
    'Caj masa',
    (e, s) =>
      `${s.name(e.player_id)} membayar ${s.money(e.amount)} untuk masa di meja ${s.name(e.table_id)}, hingga ${s.time(e.paid_until)}`,
  ],
  'rake.drop_counted': [
    'Kotak rake dikira',
    (e, s) =>
      e.rake === e.total_rake
        ? `Kotak rake meja ${s.name(e.table_id)} mengandungi ${s.money(e.total_rake)}`
        : `Kotak rake meja ${s.name(e.table_id)} mengandungi ${s.money(e.total_rake)}, berbanding ${s.money(e.total_rake - e.rake)} yang sudah dimasukkan`,
  ],
  'rake.take_voided': [
    'Rake dibatalkan',
    (e, s) =>
      (e.unplayed
        ? `Caj ${s.money(e.rake)} di meja ${s.name(e.table_id)} dipulangkan, bagi masa yang tidak dimainkan`
        : {
            hand: `Rake ${s.money(e.rake)} bagi satu tangan di meja ${s.name(e.table_id)} dibatalkan`,
            time: `Caj masa ${s.money(e.rake)} di meja ${s.name(e.table_id)} dikecualikan`,
            count: `Satu kiraan kotak rake meja ${s.name(e.table_id)} dibatalkan`,
          }[e.kind]) + approved(e, s),
  ],
  'rake.time_ran_out': [
    'Masa berbayar tamat',
    (e, s) => `Masa berbayar ${s.name(e.player_id)} tamat, di meja yang tiada caj masa`,
  ],
};
