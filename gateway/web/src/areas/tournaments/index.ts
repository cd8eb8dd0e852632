import type { Screen } from '../screen';
import { EntrantScreen } from './detail/EntrantScreen';
import { EntrantsScreen } from './players/EntrantsScreen';

export const tournamentScreens: Screen[] = [
  { path: '/tournaments/:id', component: EntrantsScreen },
  { path: '/tournaments/:id/players/:player', component: EntrantScreen },
];
