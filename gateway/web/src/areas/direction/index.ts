import { onDemand, type Screen } from '../screen';
import './direction.css';

const ClockScreen = onDemand('ClockScreen', () => import('./clock/ClockScreen'));
const CountsScreen = onDemand('CountsScreen', () => import('./counts/CountsScreen'));
const DealScreen = onDemand('DealScreen', () => import('./prizes/DealScreen'));
const PrizesScreen = onDemand('PrizesScreen', () => import('./prizes/PrizesScreen'));
const TablesScreen = onDemand('TablesScreen', () => import('./tables/TablesScreen'));

export const directionScreens: Screen[] = [
  { path: '/tournaments/:id/clock', component: ClockScreen },
  { path: '/tournaments/:id/clock/counts', component: CountsScreen, writes: true },
  { path: '/tournaments/:id/tables', component: TablesScreen },
  { path: '/tournaments/:id/prizes', component: PrizesScreen },
  { path: '/tournaments/:id/prizes/deal', component: DealScreen, writes: true },
];
