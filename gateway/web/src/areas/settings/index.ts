import { MessagesScreen } from '../messages/MessagesScreen';
import { offerScreens } from '../offers';
import type { Screen } from '../screen';
import { DisplaysScreen } from './displays/DisplaysScreen';
import { GameTypesScreen } from './games/GameTypesScreen';
import { RakeScreen } from './rake/RakeScreen';
import { RoomScreen } from './room/RoomScreen';
import './settings.css';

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
];
