import type { Text } from '../en';

export const counter: Text['counter'] = {
  title: '吧台',
  stock: '库存',
  stickers: '点单码',
  order: '点单',
  tab: '挂账',
  soldOut: '已售罄',
  orderOf: (name) => `打开${name}的订单`,
};
