import type { Screen } from '../screen';
import './books.css';
import { ClosedDayScreen } from './closes/ClosedDayScreen';
import { ClosesScreen } from './closes/ClosesScreen';
import { ReconcileScreen } from './reconcile/ReconcileScreen';
import { StatementScreen } from './reconcile/StatementScreen';
import { StatusScreen } from './upkeep/StatusScreen';

export const booksScreens: Screen[] = [
  {
    path: '/books',
    component: ClosesScreen,
    menu: { icon: 'shield', label: (t) => t.books.title },
    oversees: true,
  },
  { path: '/books/days/:day', component: ClosedDayScreen, oversees: true },
  { path: '/books/reconcile', component: ReconcileScreen, oversees: true },
  { path: '/books/statement', component: StatementScreen, oversees: true },
  { path: '/books/status', component: StatusScreen, oversees: true },
];
