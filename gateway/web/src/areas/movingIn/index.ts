import { onDemand, type Screen } from '../screen';

export const movingInScreens: Screen[] = [
  {
    path: '/settings/move-in',
    component: onDemand('MoveInScreen', () => import('./MoveInScreen')),
  },
];
