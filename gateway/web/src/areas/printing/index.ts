import { onDemand, type Screen } from '../screen';

export const printingScreens: Screen[] = [
  { path: '/printing', component: onDemand('QueueScreen', () => import('./Queue')) },
  {
    path: '/settings/printers',
    component: onDemand('PrintersScreen', () => import('./PrintersScreen')),
  },
  { path: '/settings/email', component: onDemand('EmailScreen', () => import('./EmailScreen')) },
];
