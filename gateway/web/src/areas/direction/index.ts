import type { Screen } from '../screen';
import { ClockScreen } from './clock/ClockScreen';
import { CountsScreen } from './counts/CountsScreen';
import './direction.css';
import { DealScreen } from './prizes/DealScreen';
import { PrizesScreen } from './prizes/PrizesScreen';
import { TablesScreen } from './tables/TablesScreen';

export const directionScreens: Screen[] = [
  { path: '/tournaments/:id/clock', component: ClockScreen },
  { path: '/tournaments/:id/clock/counts', component: CountsScreen, writes: true },
  { path: '/tournaments/:id/tables', component: TablesScreen },
  { path: '/tournaments/:id/prizes', component: PrizesScreen },
  { path: '/tournaments/:id/prizes/deal', component: DealScreen, writes: true },
];
