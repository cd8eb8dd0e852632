import type { Screen } from '../screen';
import { HallScreen } from './grid/HallScreen';
import './hall.css';
import { SetupScreen } from './setup/SetupScreen';

export const hallScreens: Screen[] = [
  { path: '/hall', component: HallScreen, menu: { icon: 'clock', label: (t) => t.hall.title } },
  { path: '/settings/hall', component: SetupScreen },
];
