import type { Screen } from '../screen';
import './cage.css';
import { CageScreen } from './CageScreen';
import { CountScreen } from './CountScreen';

export const cageScreens: Screen[] = [
  { path: '/cage', component: CageScreen, menu: { icon: 'cage', label: (t) => t.cage.title } },
  { path: '/cage/count', component: CountScreen, writes: true },
];
