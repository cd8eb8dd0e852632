import { onDemand, type Screen } from '../screen';
import { HallScreen } from './grid/HallScreen';
import './hall.css';

const SetupScreen = onDemand('SetupScreen', () => import('./setup/SetupScreen'));

export const hallScreens: Screen[] = [
  { path: '/hall', component: HallScreen, menu: { icon: 'clock', label: (t) => t.hall.title } },
  { path: '/settings/hall', component: SetupScreen },
];
