import type { counter } from '@api';
import { because, type Tellings } from '../telling';
import { approved } from './tillPhrases';

const reasons: Record<counter.Reason, string> = {
  sale: 'venta',
  voided: 'anulación',
  count: 'recuento',
  delivery: 'entrega',
  waste: 'merma',
};

export const counterEvents: Tellings<'counter'> = {
  'counter.order_placed': [
    'Pedido',
    (e, s) =>
      `Se hizo el pedido ${e.number}${e.by_phone ? ' desde un móvil' : ''}, por ${s.money(e.amount)}`,
  ],
  'counter.order_changed': [
    'Pedido cambiado',
    (e, s) => `Se cambió ${e.name} en el pedido ${e.number}${approved(e, s)}`,
  ],
  'counter.order_voided': [
    'Pedido anulado',
    (e, s) =>
      `Se anuló ${e.quantity} × ${e.name} del pedido ${e.number}, por ${s.money(e.amount)}${approved(e, s)}${because(e.reason)}`,
  ],
  'counter.stock_moved': [
    'Movimiento de existencias',
    (e, s) =>
      `Las existencias de ${s.name(e.item_id)} pasaron de ${e.left - e.change} a ${e.left} (${reasons[e.reason]})${because(e.note)}`,
  ],
  'counter.low_mark_set': [
    'Mínimo de existencias fijado',
    (e, s) => `Se avisará cuando las existencias de ${s.name(e.item_id)} bajen a ${e.low_at}`,
  ],
  'counter.tracking_stopped': [
    'Fin del control de existencias',
    (e, s) => `Ya no se controlan las existencias de ${s.name(e.item_id)}`,
  ],
  'counter.item_sold_out': ['Agotado', (e, s) => `Se marcó ${s.name(e.item_id)} como agotado`],
  'counter.item_back': [
    'De nuevo a la venta',
    (e, s) => `${s.name(e.item_id)} vuelve a estar a la venta`,
  ],
  'counter.sticker_issued': [
    'Adhesivo creado',
    (e) => `Se creó un adhesivo para la mesa ${e.table}`,
  ],
  'counter.sticker_revoked': [
    'Adhesivo revocado',
    (e) => `Se revocó el adhesivo de la mesa ${e.table}`,
  ],
};
