import { onDemand, type Screen } from '../screen';
import './lights.css';

export const lightsScreens: Screen[] = [
  { path: '/settings/lights', component: onDemand('LightsScreen', () => import('./LightsScreen')) },
];
