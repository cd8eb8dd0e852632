import { onDemand, type Screen } from '../screen';

export const bookingScreens: Screen[] = [
  {
    path: '/bookings',
    component: onDemand('CalendarScreen', () => import('./calendar/CalendarScreen')),
    menu: { icon: 'calendar', label: (t) => t.booking.title },
  },
  {
    path: '/settings/bookings',
    component: onDemand('PolicyScreen', () => import('./setup/PolicyScreen')),
  },
  {
    path: '/settings/kiosks',
    component: onDemand('KiosksScreen', () => import('./setup/KiosksScreen')),
  },
];
