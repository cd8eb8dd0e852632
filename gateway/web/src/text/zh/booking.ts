import type { booking as en } from '../en/booking';

export const booking: typeof en = {
  title: '预订',
  kiosks: '自助机',
  booked: (time) => `预订 ${time}`,
  checkIn: '签到',
};
