// The counter's screens are fetched together, so that going between them needs no network.
export { OrderScreen, OrdersScreen } from './orders/OrdersScreen';
export { SoldOutScreen } from './SoldOutScreen';
export { TabsScreen } from './TabsScreen';
export { TakeScreen } from './taking/TakeScreen';
