import { because, type Tellings } from '../telling';
import { approved } from './tillPhrases';

export const rentalEvents: Tellings<'rental'> = {
  'rental.rentable_saved': ['Thing to rent saved', (e) => `${e.name} was set up for rent`],
  'rental.rented': [
    'Rented out',
    (e, s) => `${e.quantity} × ${e.name} went out, against a deposit of ${s.money(e.deposit)}`,
  ],
  'rental.rental_returned': [
    'Rental returned',
    (e, s) => `${e.name} came back, and a deposit of ${s.money(e.repaid)} was repaid`,
  ],
  'rental.deposit_forfeited': [
    'Deposit forfeited',
    (e, s) =>
      `${s.money(e.amount)} of the deposit for ${e.name} was forfeited${because(e.reason)}${approved(e, s)}`,
  ],
};
