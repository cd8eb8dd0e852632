import type { booking as en } from '../en/booking';

export const booking: typeof en = {
  title: 'Tempahan',
  kiosks: 'Kiosk',
  booked: (time) => `Ditempah ${time}`,
  checkIn: 'Daftar masuk',
};
