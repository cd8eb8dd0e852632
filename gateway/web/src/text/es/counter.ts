import type { Text } from '../en';

export const counter: Text['counter'] = {
  title: 'Barra',
  stock: 'Existencias',
  stickers: 'Adhesivos',
  order: 'Pedir',
  tab: 'Cuenta',
  soldOut: 'Agotado',
  orderOf: (name) => `Abrir el pedido de ${name}`,
};
