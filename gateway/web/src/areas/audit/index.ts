import { onDemand, type Screen } from '../screen';
import './audit.css';

const BalancesScreen = onDemand('BalancesScreen', () => import('./BalancesScreen'));
const ExceptionsScreen = onDemand('ExceptionsScreen', () => import('./ExceptionsScreen'));
const LogScreen = onDemand('LogScreen', () => import('./LogScreen'));
const TimelineScreen = onDemand('TimelineScreen', () => import('./TimelineScreen'));

export const auditScreens: Screen[] = [
  {
    path: '/timeline',
    component: TimelineScreen,
    menu: { icon: 'clock', label: (t) => t.audit.timeline },
  },
  { path: '/timeline/balances', component: BalancesScreen },
  { path: '/timeline/exceptions', component: ExceptionsScreen, oversees: true },
  { path: '/timeline/log', component: LogScreen, oversees: true },
];
