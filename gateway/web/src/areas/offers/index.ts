import type { Screen } from '../screen';
import { BillingScreen } from './billing/BillingScreen';
import { CampaignsScreen } from './campaigns/CampaignsScreen';
import { CatalogueScreen } from './catalogue/CatalogueScreen';
import { TiersScreen } from './tiers/TiersScreen';
import { TopUpsScreen } from './topUps/TopUpsScreen';

export const offerScreens: Screen[] = [
  { path: '/settings/billing', component: BillingScreen },
  { path: '/settings/catalogue', component: CatalogueScreen },
  { path: '/settings/tiers', component: TiersScreen },
  { path: '/settings/campaigns', component: CampaignsScreen },
  { path: '/settings/top-ups', component: TopUpsScreen },
];
