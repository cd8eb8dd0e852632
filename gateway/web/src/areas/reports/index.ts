import { onDemand, type Screen } from '../screen';
import { takingsScreens } from '../takings';
import './reports.css';
import type * as screens from './screens';

const screen = (name: keyof typeof screens) => onDemand(name, () => import('./screens'));

export const reportScreens: Screen[] = [
  {
    path: '/reports',
    component: screen('FirstReport'),
    menu: { icon: 'chart', label: (t) => t.reports.title },
  },
  ...takingsScreens,
  { path: '/reports/rake', component: screen('RakeScreen') },
  { path: '/reports/seat-use', component: screen('SeatUseScreen') },
  { path: '/reports/peak-hours', component: screen('PeakHoursScreen') },
  { path: '/reports/waiting', component: screen('WaitingScreen') },
  { path: '/reports/players', component: screen('PlayersScreen') },
  { path: '/reports/large-cash', component: screen('LargeCashScreen') },
];
