import { onDemand, type Screen } from '../screen';
import './takings.css';
import type * as screens from './screens';

const screen = (name: keyof typeof screens) => onDemand(name, () => import('./screens'));

export const takingsScreens: Screen[] = [
  { path: '/reports/revenue', component: screen('RevenueScreen') },
  { path: '/reports/venues', component: screen('VenuesScreen') },
  { path: '/reports/exceptions', component: screen('ExceptionsScreen') },
  { path: '/reports/tax', component: screen('TaxScreen') },
  { path: '/reports/spenders', component: screen('SpendersScreen') },
  { path: '/reports/table-history', component: screen('TableHistoryScreen') },
  { path: '/reports/trial-balance', component: screen('TrialBalanceScreen') },
  { path: '/reports/outstanding', component: screen('OutstandingScreen') },
  { path: '/reports/wallets', component: screen('WalletsScreen') },
  { path: '/reports/sources', component: screen('SourcesScreen') },
];
