import { TariffsScreen } from '../hall/setup/SetupScreen';
import { CampaignsScreen } from '../offers/campaigns/CampaignsScreen';
import { TiersScreen } from '../offers/tiers/TiersScreen';
import type { Screen } from '../screen';
import { GameTypesScreen } from '../settings/games/GameTypesScreen';
import { ErasuresScreen } from './ErasuresScreen';
import { PlayerScreen } from './PlayerScreen';
import { PlayersScreen } from './PlayersScreen';
import { ReconciliationScreen } from './ReconciliationScreen';
import { RevenueScreen } from './RevenueScreen';
import { VenueScreen } from './VenueScreen';
import { VenuesScreen } from './VenuesScreen';

/** Head office's screens, which are not among the desk's. */
export const officeScreens: Screen[] = [
  {
    path: '/venues',
    component: VenuesScreen,
    menu: { icon: 'globe', label: (t) => t.chain.venues },
  },
  { path: '/venues/:id', component: VenueScreen },
  {
    path: '/revenue',
    component: RevenueScreen,
    menu: { icon: 'chart', label: (t) => t.chain.revenue },
  },
  {
    path: '/players',
    component: PlayersScreen,
    menu: { icon: 'people', label: (t) => t.players.title },
  },
  { path: '/players/:id', component: PlayerScreen },
  {
    path: '/standards',
    component: GameTypesScreen,
    menu: { icon: 'rules', label: (t) => t.chain.standards },
  },
  { path: '/standards/tariffs', component: TariffsScreen },
  { path: '/standards/tiers', component: TiersScreen },
  { path: '/standards/campaigns', component: CampaignsScreen },
  {
    path: '/reconciliation',
    component: ReconciliationScreen,
    menu: { icon: 'shield', label: (t) => t.chain.reconciliation },
  },
  {
    path: '/erasures',
    component: ErasuresScreen,
    menu: { icon: 'ban', label: (t) => t.chain.erasures },
  },
];
