import type { counter } from '@api';
import { because, type Tellings } from '../telling';
import { approved } from './tillPhrases';

const reasons: Record<counter.Reason, string> = {
  sale: 'venda',
  voided: 'anulação',
  count: 'contagem',
  delivery: 'entrega',
  waste: 'perda',
};

export const counterEvents: Tellings<'counter'> = {
  'counter.order_placed': [
    'Pedido',
    (e, s) =>
      `O pedido ${e.number} foi feito${e.by_phone ? ' pelo celular' : ''}, no valor de ${s.money(e.amount)}`,
  ],
  'counter.order_changed': [
    'Pedido alterado',
    (e, s) => `O item ${e.name} do pedido ${e.number} foi alterado${approved(e, s)}`,
  ],
  'counter.order_voided': [
    'Pedido anulado',
    (e, s) =>
      `Anulou-se ${e.quantity} × ${e.name} do pedido ${e.number}, no valor de ${s.money(e.amount)}${approved(e, s)}${because(e.reason)}`,
  ],
  'counter.stock_moved': [
    'Estoque movimentado',
    (e, s) =>
      `O estoque de ${s.name(e.item_id)} passou de ${e.left - e.change} para ${e.left} (${reasons[e.reason]})${because(e.note)}`,
  ],
  'counter.low_mark_set': [
    'Estoque mínimo definido',
    (e, s) => `O estoque de ${s.name(e.item_id)} fica baixo com ${e.low_at}`,
  ],
  'counter.tracking_stopped': [
    'Fim do controle de estoque',
    (e, s) => `O estoque de ${s.name(e.item_id)} não é mais controlado`,
  ],
  'counter.item_sold_out': [
    'Esgotado',
    (e, s) => `O item ${s.name(e.item_id)} foi marcado como esgotado`,
  ],
  'counter.item_back': ['De volta à venda', (e, s) => `${s.name(e.item_id)} está à venda de novo`],
  'counter.sticker_issued': [
    'Adesivo criado',
    (e) => `Foi criado um adesivo para a mesa ${e.table}`,
  ],
  'counter.sticker_revoked': [
    'Adesivo revogado',
    (e) => `O adesivo da mesa ${e.table} foi revogado`,
  ],
};
