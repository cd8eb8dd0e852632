import { onDemand, type Screen } from '../screen';

const BillingScreen = onDemand('BillingScreen', () => import('./billing/BillingScreen'));
const CampaignsScreen = onDemand('CampaignsScreen', () => import('./campaigns/CampaignsScreen'));
const CatalogueScreen = onDemand('CatalogueScreen', () => import('./catalogue/CatalogueScreen'));
const TiersScreen = onDemand('TiersScreen', () => import('./tiers/TiersScreen'));
const TopUpsScreen = onDemand('TopUpsScreen', () => import('./topUps/TopUpsScreen'));

export const offerScreens: Screen[] = [
  { path: '/settings/billing', component: BillingScreen },
  { path: '/settings/catalogue', component: CatalogueScreen },
  { path: '/settings/tiers', component: TiersScreen },
  { path: '/settings/campaigns', component: CampaignsScreen },
  { path: '/settings/top-ups', component: TopUpsScreen },
];
