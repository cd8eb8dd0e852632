import type { booking as en } from '../en/booking';

export const booking: typeof en = {
  title: 'Reservas',
  kiosks: 'Quiosques',
  booked: (time) => `Reserva ${time}`,
  checkIn: 'Fazer check-in',
};
