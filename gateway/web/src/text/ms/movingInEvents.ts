import type { Tellings } from '../telling';

export const movingInEvents: Tellings<'moving_in'> = {
  'moving_in.member_imported': [
    'Ahli diimport',
    (e, s) => `${s.name(e.player_id)} diimport dari sistem lama`,
  ],
  'moving_in.balances_brought_forward': [
    'Baki awal',
    (e, s) =>
      `${s.name(e.player_id)} membawa masuk kredit ${s.money(e.credit)} (mata: ${e.points}, setem: ${e.stamps})`,
  ],
  'moving_in.item_imported': [
    'Item diimport',
    (e, s) => `Item ${s.name(e.item_id)} diimport dari sistem lama`,
  ],
  'moving_in.sale_imported': [
    'Jualan diimport',
    (e, s) => `Sistem lama menjual ${s.money(e.amount)} pada invois ${e.number}`,
  ],
  'moving_in.sale_corrected': [
    'Jualan import dibetulkan',
    (e, s) => `Invois ${e.number} sistem lama dibetulkan sebanyak ${s.signed(e.difference)}`,
  ],
  'moving_in.history_imported': [
    'Sejarah jualan diimport',
    (e, s) => `Jualan ${s.money(e.amount)} diimport dari sistem lama (invois: ${e.invoices})`,
  ],
};
