import { onDemand, type Screen } from '../screen';
import './counter.css';

const load = () => import('./screens');

export const counterScreens: Screen[] = [
  {
    path: '/counter',
    component: onDemand('TakeScreen', load),
    menu: { icon: 'cup', label: (t) => t.counter.title },
  },
  { path: '/counter/orders', component: onDemand('OrdersScreen', load) },
  { path: '/counter/orders/:id', component: onDemand('OrderScreen', load) },
  { path: '/counter/tabs', component: onDemand('TabsScreen', load) },
  { path: '/counter/sold-out', component: onDemand('SoldOutScreen', load), writes: true },
  {
    path: '/settings/stock',
    component: onDemand('StockScreen', () => import('./stock/StockScreen')),
  },
  {
    path: '/settings/stickers',
    component: onDemand('StickersScreen', () => import('./stickers/StickersScreen')),
  },
];
