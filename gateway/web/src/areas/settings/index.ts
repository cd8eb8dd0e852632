import { offerScreens } from '../offers';
import { organisationScreens } from '../organisation';
import { onDemand, type Screen } from '../screen';
import { RoomScreen } from './room/RoomScreen';
import './settings.css';

const DisplaysScreen = onDemand('DisplaysScreen', () => import('./displays/DisplaysScreen'));
const GameTypesScreen = onDemand('GameTypesScreen', () => import('./games/GameTypesScreen'));
const MessagesScreen = onDemand('MessagesScreen', () => import('../messages/MessagesScreen'));
const RakeScreen = onDemand('RakeScreen', () => import('./rake/RakeScreen'));

export const settingsScreens: Screen[] = [
  {
    path: '/settings',
    component: RoomScreen,
    menu: { icon: 'rules', label: (t) => t.settings.menu },
  },
  { path: '/settings/games', component: GameTypesScreen },
  { path: '/settings/rake', component: RakeScreen },
  ...offerScreens,
  { path: '/settings/displays', component: DisplaysScreen },
  { path: '/settings/messages', component: MessagesScreen },
  ...organisationScreens,
];
