import { onDemand, type Screen } from '../screen';

export const organisationScreens: Screen[] = [
  { path: '/settings/venues', component: onDemand('VenuesScreen', () => import('./VenuesScreen')) },
  { path: '/settings/staff', component: onDemand('StaffScreen', () => import('./StaffScreen')) },
  { path: '/settings/access', component: onDemand('AccessScreen', () => import('./AccessScreen')) },
  { path: '/welcome', component: onDemand('Welcome', () => import('../setup/Welcome')) },
];
