import type { Screen } from '../screen';
import { InvoiceScreen } from './invoice/InvoiceScreen';
import { SaleScreen } from './sale/SaleScreen';
import { ShiftScreen } from './shifts/ShiftScreen';
import { ShiftsScreen } from './shifts/ShiftsScreen';
import './till.css';
import { TillScreen } from './TillScreen';

export const tillScreens: Screen[] = [
  { path: '/invoices', component: TillScreen, menu: { icon: 'till', label: (t) => t.till.title } },
  { path: '/invoices/new', component: SaleScreen, writes: true },
  { path: '/invoices/:id', component: InvoiceScreen },
  {
    path: '/shifts',
    component: ShiftsScreen,
    menu: { icon: 'drawer', label: (t) => t.till.shifts.title },
  },
  { path: '/shifts/:id', component: ShiftScreen },
];
