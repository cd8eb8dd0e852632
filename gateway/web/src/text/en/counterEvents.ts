import type { counter } from '@api';
import { because, type Tellings } from '../telling';
import { approved } from './tillPhrases';

const reasons: Record<counter.Reason, string> = {
  sale: 'sale',
  voided: 'void',
  count: 'count',
  delivery: 'delivery',
  waste: 'waste',
};

export const counterEvents: Tellings<'counter'> = {
  'counter.order_placed': [
    'Order',
    (e, s) =>
      `Order ${e.number} was placed${e.by_phone ? ' from a phone' : ''}, for ${s.money(e.amount)}`,
  ],
  'counter.order_changed': [
    'Order changed',
    (e, s) => `${e.name} on order ${e.number} was changed${approved(e, s)}`,
  ],
  'counter.order_voided': [
    'Order voided',
    (e, s) =>
      `${e.quantity} × ${e.name} on order ${e.number} was voided, for ${s.money(e.amount)}${approved(e, s)}${because(e.reason)}`,
  ],
  'counter.stock_moved': [
    'Stock moved',
    (e, s) =>
      `The stock of ${s.name(e.item_id)} went from ${e.left - e.change} to ${e.left} (${reasons[e.reason]})${because(e.note)}`,
  ],
  'counter.low_mark_set': [
    'Low mark set',
    (e, s) => `The stock of ${s.name(e.item_id)} is low at ${e.low_at}`,
  ],
  'counter.tracking_stopped': [
    'Stock no longer tracked',
    (e, s) => `The stock of ${s.name(e.item_id)} is no longer tracked`,
  ],
  'counter.item_sold_out': ['Sold out', (e, s) => `${s.name(e.item_id)} was marked as sold out`],
  'counter.item_back': ['Back on sale', (e, s) => `${s.name(e.item_id)} is on sale again`],
  'counter.sticker_issued': ['Sticker made', (e) => `A sticker was made for table ${e.table}`],
  'counter.sticker_revoked': [
    'Sticker revoked',
    (e) => `The sticker of table ${e.table} was revoked`,
  ],
};
