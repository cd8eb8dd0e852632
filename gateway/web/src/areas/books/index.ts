import { onDemand, type Screen } from '../screen';
import './books.css';

const ClosedDayScreen = onDemand('ClosedDayScreen', () => import('./closes/ClosedDayScreen'));
const ClosesScreen = onDemand('ClosesScreen', () => import('./closes/ClosesScreen'));
const ReconcileScreen = onDemand('ReconcileScreen', () => import('./reconcile/ReconcileScreen'));
const StatementScreen = onDemand('StatementScreen', () => import('./reconcile/StatementScreen'));
const StatusScreen = onDemand('StatusScreen', () => import('./upkeep/StatusScreen'));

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
