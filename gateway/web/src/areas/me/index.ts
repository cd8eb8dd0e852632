import './me.css';
import type { Screen } from '../screen';
import { AccountScreen } from './AccountScreen';
import { HistoryScreen } from './HistoryScreen';
import { TonightScreen } from './TonightScreen';

/** The player app's screens, which are not among the desk's. */
export const myScreens: Screen[] = [
  { path: '/me', component: TonightScreen, menu: { icon: 'cards', label: (t) => t.lobby.tonight } },
  {
    path: '/me/history',
    component: HistoryScreen,
    menu: { icon: 'clock', label: (t) => t.lobby.history.title },
  },
  {
    path: '/me/account',
    component: AccountScreen,
    menu: { icon: 'people', label: (t) => t.lobby.account },
  },
];
