import type { Screen } from '../screen';
import { GamesScreen } from './games/GamesScreen';
import './home.css';
import { LeaderboardScreen } from './results/LeaderboardScreen';
import { SettlementScreen } from './settlement/SettlementScreen';
import { SheetScreen } from './sheet/SheetScreen';

export const homeScreens: Screen[] = [
  { path: '/games', component: GamesScreen, menu: { icon: 'cards', label: (t) => t.games.title } },
  { path: '/games/:id', component: SheetScreen },
  { path: '/games/:id/settlement', component: SettlementScreen },
  {
    path: '/leaderboard',
    component: LeaderboardScreen,
    menu: { icon: 'podium', label: (t) => t.results.leaderboard },
  },
];
