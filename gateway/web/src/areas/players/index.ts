import type { Screen } from '../screen';
import { WalletScreen } from '../wallets/WalletScreen';
import { PlayerScreen } from './PlayerScreen';
import { PlayersScreen } from './PlayersScreen';

export const playerScreens: Screen[] = [
  {
    path: '/players',
    component: PlayersScreen,
    menu: { icon: 'people', label: (t) => t.players.title },
  },
  { path: '/players/:id', component: PlayerScreen },
  { path: '/players/:id/wallet', component: WalletScreen },
];
