import type { booking as en } from '../en/booking';

export const booking: typeof en = {
  title: 'Reservas',
  kiosks: 'Quioscos',
  booked: (time) => `Reserva ${time}`,
  checkIn: 'Registrar llegada',
};
