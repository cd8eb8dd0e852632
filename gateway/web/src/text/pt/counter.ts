import type { Text } from '../en';

export const counter: Text['counter'] = {
  title: 'Balcão',
  stock: 'Estoque',
  stickers: 'Adesivos',
  order: 'Pedir',
  tab: 'Comanda',
  soldOut: 'Esgotado',
  orderOf: (name) => `Abrir o pedido de ${name}`,
};
