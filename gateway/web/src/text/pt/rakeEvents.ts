import type { Tellings } from '../telling';
import { approved } from './tillPhrases';

export const rakeEvents: Tellings<'rake'> = {
  'rake.hand_raked': [
    'Rake de uma mão',
    (e, s) =>
      e.jackpot_drop > 0
        ? `A mesa ${s.name(e.table_id)} tirou ${s.money(e.rake)} de rake e ${s.money(e.jackpot_drop)} para o jackpot de um pote de ${s.money(e.pot)}`
        : e.rake > 0
          ? `A mesa ${s.name(e.table_id)} tirou ${s.money(e.rake)} de rake de um pote de ${s.money(e.pot)}`
          : `A mesa ${s.name(e.table_id)} não tirou rake de um pote de ${s.money(e.pot)}`,
  ],
  'rake.time_charged': [
    'Tempo cobrado',
    (e, s) =>
      `${s.name(e.player_id)} pagou ${s.money(e.amount)} pelo tempo na mesa ${s.name(e.table_id)}, até ${s.time(e.paid_until)}`,
  ],
  'rake.drop_counted': [
    'Urna contada',
    (e, s) =>
      e.rake === e.total_rake
        ? `A urna da mesa ${s.name(e.table_id)} tinha ${s.money(e.total_rake)} de rake`
        : `A urna da mesa ${s.name(e.table_id)} tinha ${s.money(e.total_rake)} de rake, contra ${s.money(e.total_rake - e.rake)} já lançados`,
  ],
  'rake.take_voided': [
    'Rake anulado',
    (e, s) =>
      (e.unplayed
        ? `Uma cobrança de ${s.money(e.rake)} na mesa ${s.name(e.table_id)} foi devolvida, por tempo não jogado`
        : {
            hand: `O rake de ${s.money(e.rake)} de uma mão na mesa ${s.name(e.table_id)} foi anulado`,
            time: `Uma cobrança de tempo de ${s.money(e.rake)} na mesa ${s.name(e.table_id)} foi dispensada`,
            count: `Uma contagem da urna da mesa ${s.name(e.table_id)} foi anulada`,
          }[e.kind]) + approved(e, s),
  ],
  'rake.time_ran_out': [
    'Tempo pago esgotado',
    (e, s) => `O tempo pago de ${s.name(e.player_id)} acabou, em uma mesa que não cobra por tempo`,
  ],
};
