import type { counter } from '@api';
import { because, type Tellings } from '../telling';
import { approved } from './tillPhrases';

const reasons: Record<counter.Reason, string> = {
  sale: 'jualan',
  voided: 'pembatalan',
  count: 'kiraan',
  delivery: 'penghantaran',
  waste: 'buangan',
};

export const counterEvents: Tellings<'counter'> = {
  'counter.order_placed': [
    'Pesanan',
    (e, s) =>
      `Pesanan ${e.number} dibuat${e.by_phone ? ' dari telefon' : ''}, berjumlah ${s.money(e.amount)}`,
  ],
  'counter.order_changed': [
    'Pesanan diubah',
    (e, s) => `${e.name} dalam pesanan ${e.number} diubah${approved(e, s)}`,
  ],
  'counter.order_voided': [
    'Pesanan dibatalkan',
    (e, s) =>
      `${e.quantity} × ${e.name} dalam pesanan ${e.number} dibatalkan, berjumlah ${s.money(e.amount)}${approved(e, s)}${because(e.reason)}`,
  ],
  'counter.stock_moved': [
    'Pergerakan stok',
    (e, s) =>
      `Stok ${s.name(e.item_id)} berubah daripada ${e.left - e.change} kepada ${e.left} (${reasons[e.reason]})${because(e.note)}`,
  ],
  'counter.low_mark_set': [
    'Paras stok rendah ditetapkan',
    (e, s) => `Stok ${s.name(e.item_id)} dikira rendah pada ${e.low_at}`,
  ],
  'counter.tracking_stopped': [
    'Stok tidak lagi dijejaki',
    (e, s) => `Stok ${s.name(e.item_id)} tidak lagi dijejaki`,
  ],
  'counter.item_sold_out': ['Habis dijual', (e, s) => `${s.name(e.item_id)} ditanda sebagai habis`],
  'counter.item_back': ['Dijual semula', (e, s) => `${s.name(e.item_id)} dijual semula`],
  'counter.sticker_issued': ['Pelekat dibuat', (e) => `Pelekat dibuat untuk meja ${e.table}`],
  'counter.sticker_revoked': [
    'Pelekat ditarik balik',
    (e) => `Pelekat meja ${e.table} ditarik balik`,
  ],
};
