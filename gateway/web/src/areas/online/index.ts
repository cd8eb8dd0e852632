import { onDemand, type Screen } from '../screen';
import type * as screens from './screens';

const screen = (name: keyof typeof screens) => onDemand(name, () => import('./screens'));

export const onlineScreens: Screen[] = [
  {
    path: '/online',
    component: screen('FeedsScreen'),
    menu: { icon: 'globe', label: (t) => t.feeds.title },
  },
  { path: '/online/histories', component: screen('HistoriesScreen'), writes: true },
  { path: '/online/rakeback', component: screen('RakebackScreen') },
  { path: '/online/rakeback/:id', component: screen('PeriodScreen') },
  { path: '/online/feeds/:id', component: screen('OverviewScreen') },
  { path: '/online/feeds/:id/tables', component: screen('TablesScreen') },
  { path: '/online/feeds/:id/rake', component: screen('RakeScreen') },
  { path: '/online/feeds/:id/players', component: screen('OutsidersScreen') },
  { path: '/online/feeds/:id/hands/:number', component: screen('HandScreen') },
];
