import './me.css';
import { onDemand, type Screen } from '../screen';
import { AccountScreen } from './AccountScreen';
import { HistoryScreen } from './HistoryScreen';
import { ReceiptScreen, ReceiptsScreen } from './ReceiptsScreen';
import { TonightScreen } from './TonightScreen';
import { WalletScreen } from './WalletScreen';

export const myBookings: Screen = {
  path: '/me/bookings',
  component: onDemand('MyBookingsScreen', () => import('../bookings/mine/MyBookingsScreen')),
  menu: { icon: 'calendar', label: (t) => t.booking.title },
};

/** The player app's screens, which are not among the desk's. */
export const myScreens: Screen[] = [
  { path: '/me', component: TonightScreen, menu: { icon: 'cards', label: (t) => t.lobby.tonight } },
  myBookings,
  {
    path: '/me/wallet',
    component: WalletScreen,
    menu: { icon: 'wallet', label: (t) => t.wallets.title },
  },
  { path: '/me/wallet/receipts', component: ReceiptsScreen },
  { path: '/me/wallet/receipts/:id', component: ReceiptScreen },
  {
    path: '/me/history',
    component: HistoryScreen,
    menu: { icon: 'clock', label: (t) => t.lobby.history.title },
  },
  {
    path: '/me/account',
    component: AccountScreen,
    menu: { icon: 'people', label: (t) => t.lobby.account },
  },
];
