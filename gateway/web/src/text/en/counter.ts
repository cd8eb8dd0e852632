export const counter = {
  title: 'Counter',
  stock: 'Stock',
  stickers: 'Stickers',
  order: 'Order',
  tab: 'Tab',
  soldOut: 'Sold out',
  orderOf: (name: string) => `Open the order for ${name}`,
};
