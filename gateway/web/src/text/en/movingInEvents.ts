import type { Tellings } from '../telling';

export const movingInEvents: Tellings<'moving_in'> = {
  'moving_in.member_imported': [
    'Member imported',
    (e, s) => `${s.name(e.player_id)} was imported from the old till`,
  ],
  'moving_in.balances_brought_forward': [
    'Opening balances',
    (e, s) =>
      `${s.name(e.player_id)} brought forward ${s.money(e.credit)} of credit (points: ${e.points}, stamps: ${e.stamps})`,
  ],
  'moving_in.item_imported': [
    'Item imported',
    (e, s) => `The item ${s.name(e.item_id)} was imported from the old till`,
  ],
  'moving_in.sale_imported': [
    'Sale imported',
    (e, s) => `The old till sold ${s.money(e.amount)} on its invoice ${e.number}`,
  ],
  'moving_in.sale_corrected': [
    'Imported sale corrected',
    (e, s) => `The old till’s invoice ${e.number} was corrected by ${s.signed(e.difference)}`,
  ],
  'moving_in.history_imported': [
    'Sales history imported',
    (e, s) =>
      `Sales of ${s.money(e.amount)} were imported from the old till (invoices: ${e.invoices})`,
  ],
};
