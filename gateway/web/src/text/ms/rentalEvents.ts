import { because, type Tellings } from '../telling';
import { approved } from './tillPhrases';

export const rentalEvents: Tellings<'rental'> = {
  'rental.rentable_saved': ['Barang sewaan disimpan', (e) => `${e.name} disediakan untuk disewa`],
  'rental.rented': [
    'Disewakan',
    (e, s) => `${e.quantity} × ${e.name} disewakan, dengan cagaran ${s.money(e.deposit)}`,
  ],
  'rental.rental_returned': [
    'Sewaan dipulangkan',
    (e, s) => `${e.name} dipulangkan, dan cagaran ${s.money(e.repaid)} dibayar balik`,
  ],
  'rental.deposit_forfeited': [
    'Cagaran dilucuthakkan',
    (e, s) =>
      `${s.money(e.amount)} daripada cagaran ${e.name} dilucuthakkan${because(e.reason)}${approved(e, s)}`,
  ],
};
