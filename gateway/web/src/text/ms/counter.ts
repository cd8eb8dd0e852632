import type { Text } from '../en';

export const counter: Text['counter'] = {
  title: 'Kaunter',
  stock: 'Stok',
  stickers: 'Pelekat',
  order: 'Pesan',
  tab: 'Bil terbuka',
};
