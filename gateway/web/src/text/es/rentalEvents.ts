import { because, type Tellings } from '../telling';
import { approved } from './tillPhrases';

export const rentalEvents: Tellings<'rental'> = {
  'rental.rentable_saved': [
    'Artículo de alquiler guardado',
    (e) => `Se configuró ${e.name} para alquiler`,
  ],
  'rental.rented': [
    'Alquiler',
    (e, s) => `Alquiler de ${e.quantity} × ${e.name}, con una fianza de ${s.money(e.deposit)}`,
  ],
  'rental.rental_returned': [
    'Alquiler devuelto',
    (e, s) => `Se recibió ${e.name}, y se devolvió una fianza de ${s.money(e.repaid)}`,
  ],
  'rental.deposit_forfeited': [
    'Fianza retenida',
    (e, s) =>
      `Se retuvo ${s.money(e.amount)} de la fianza de ${e.name}${because(e.reason)}${approved(e, s)}`,
  ],
};
