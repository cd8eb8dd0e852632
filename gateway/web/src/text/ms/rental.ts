import type { rental as en } from '../en/rental';

export const rental: typeof en = {
  title: 'Sewaan',
};
