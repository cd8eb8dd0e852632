import { onDemand, type Screen } from '../screen';
import './replay.css';

const LatestNight = onDemand('LatestNight', () => import('./LatestNight'));
const ReplayScreen = onDemand('ReplayScreen', () => import('./ReplayScreen'));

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
