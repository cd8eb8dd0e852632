export const counter = {
  title: 'Counter',
  stock: 'Stock',
  stickers: 'Stickers',
  order: 'Order',
  tab: 'Tab',
};
