import { onDemand, type Screen } from '../screen';

export const rentalScreens: Screen[] = [
  {
    path: '/rentals',
    component: onDemand('RentalsScreen', () => import('./RentalsScreen')),
    menu: { icon: 'cue', label: (t) => t.rental.title },
  },
  { path: '/settings/rentals', component: onDemand('RackScreen', () => import('./RackScreen')) },
];
