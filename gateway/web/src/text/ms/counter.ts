import type { Text } from '../en';

export const counter: Text['counter'] = {
  title: 'Pesanan',
  stock: 'Stok',
  stickers: 'Pelekat',
  order: 'Pesan',
  tab: 'Tab',
  soldOut: 'Habis',
  orderOf: (name) => `Buka pesanan untuk ${name}`,
};
