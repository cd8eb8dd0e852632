import { because, type Tellings } from '../telling';
import { approved } from './tillPhrases';

export const rentalEvents: Tellings<'rental'> = {
  'rental.rentable_saved': [
    'Item de aluguel salvo',
    (e) => `${e.name} foi configurado para aluguel`,
  ],
  'rental.rented': [
    'Aluguel',
    (e, s) => `Aluguel de ${e.quantity} × ${e.name}, com caução de ${s.money(e.deposit)}`,
  ],
  'rental.rental_returned': [
    'Aluguel devolvido',
    (e, s) => `${e.name} voltou, e a caução de ${s.money(e.repaid)} foi devolvida`,
  ],
  'rental.deposit_forfeited': [
    'Caução retida',
    (e, s) =>
      `Retenção de ${s.money(e.amount)} da caução de ${e.name}${because(e.reason)}${approved(e, s)}`,
  ],
};
