import type { Tellings } from '../telling';
import { because } from './because';
import { approved } from './tillPhrases';

export const rentalEvents: Tellings<'rental'> = {
  'rental.rentable_saved': ['保存租借物品', (e) => `租借物品 ${e.name} 已保存`],
  'rental.rented': ['租出', (e, s) => `租出 ${e.quantity} × ${e.name}，押金 ${s.money(e.deposit)}`],
  'rental.rental_returned': [
    '归还租借',
    (e, s) => `${e.name} 已归还，退还押金 ${s.money(e.repaid)}`,
  ],
  'rental.deposit_forfeited': [
    '没收押金',
    (e, s) => `没收 ${e.name} 的押金 ${s.money(e.amount)}${because(e.reason)}${approved(e, s)}`,
  ],
};
