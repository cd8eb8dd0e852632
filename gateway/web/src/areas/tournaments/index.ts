import { onDemand, type Screen } from '../screen';

const EntrantScreen = onDemand('EntrantScreen', () => import('./detail/EntrantScreen'));
const EntrantsScreen = onDemand('EntrantsScreen', () => import('./players/EntrantsScreen'));

export const tournamentScreens: Screen[] = [
  { path: '/tournaments/:id', component: EntrantsScreen },
  { path: '/tournaments/:id/players/:player', component: EntrantScreen },
];
