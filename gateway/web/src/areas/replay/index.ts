import type { Screen } from '../screen';
import { LatestNight } from './LatestNight';
import './replay.css';
import { ReplayScreen } from './ReplayScreen';

export const replayScreens: Screen[] = [
  {
    path: '/replay',
    component: LatestNight,
    menu: { icon: 'replay', label: (t) => t.replay.title },
    oversees: true,
  },
  {
    path: '/replay/:venue/:day/:position/*?',
    component: ReplayScreen,
    oversees: true,
    nests: true,
  },
];
