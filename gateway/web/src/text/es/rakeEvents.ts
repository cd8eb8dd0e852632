import type { Tellings } from '../telling';
import { approved } from './tillPhrases';

export const rakeEvents: Tellings<'rake'> = {
  'rake.hand_raked': [
    'Rake de una mano',
    (e, s) =>
      e.jackpot_drop > 0
        ? `La mesa ${s.name(e.table_id)} cobró ${s.money(e.rake)} de rake y ${s.money(e.jackpot_drop)} para el jackpot de un bote de ${s.money(e.pot)}`
        : e.rake > 0
          ? `La mesa ${s.name(e.table_id)} cobró ${s.money(e.rake)} de rake de un bote de ${s.money(e.pot)}`
          : `La mesa ${s.name(e.table_id)} no cobró rake de un bote de ${s.money(e.pot)}`,
  ],
  'rake.time_charged': [
    'Tiempo cobrado',
    (e, s) =>
      `${s.name(e.player_id)} pagó ${s.money(e.amount)} por tiempo en la mesa ${s.name(e.table_id)}, hasta las ${s.time(e.paid_until)}`,
  ],
  'rake.drop_counted': [
    'Buzón contado',
    (e, s) =>
      e.rake === e.total_rake
        ? `El buzón de la mesa ${s.name(e.table_id)} tenía ${s.money(e.total_rake)} de rake`
        : `El buzón de la mesa ${s.name(e.table_id)} tenía ${s.money(e.total_rake)} de rake, frente a ${s.money(e.total_rake - e.rake)} ya registrados`,
  ],
  'rake.take_voided': [
    'Rake anulado',
    (e, s) =>
      (e.unplayed
        ? `Se devolvió un cobro de ${s.money(e.rake)} en la mesa ${s.name(e.table_id)}, por tiempo no jugado`
        : {
            hand: `Se anuló el rake de ${s.money(e.rake)} de una mano en la mesa ${s.name(e.table_id)}`,
            time: `Se perdonó un cobro por tiempo de ${s.money(e.rake)} en la mesa ${s.name(e.table_id)}`,
            count: `Se anuló un recuento del buzón de la mesa ${s.name(e.table_id)}`,
          }[e.kind]) + approved(e, s),
  ],
  'rake.time_ran_out': [
    'Tiempo pagado agotado',
    (e, s) =>
      `Se agotó el tiempo pagado de ${s.name(e.player_id)}, en una mesa que no cobra por tiempo`,
  ],
};
