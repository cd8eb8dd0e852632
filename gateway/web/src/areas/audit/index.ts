import type { Screen } from '../screen';
import './audit.css';
import { BalancesScreen } from './BalancesScreen';
import { ExceptionsScreen } from './ExceptionsScreen';
import { LogScreen } from './LogScreen';
import { TimelineScreen } from './TimelineScreen';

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
