import { reportScreen, standingScreen } from '../reports/ReportPage';
import type { Screen } from '../screen';
import { ExceptionsReport } from './ExceptionsReport';
import { OutstandingReport } from './OutstandingReport';
import { RevenueReport } from './RevenueReport';
import { SourcesScreen } from './SourcesScreen';
import { SpendersReport } from './SpendersReport';
import { TableHistoryReport } from './TableHistoryReport';
import './takings.css';
import { TaxReport } from './TaxReport';
import { TrialBalanceReport } from './TrialBalanceReport';
import { VenuesReport } from './VenuesReport';
import { WalletsReport } from './WalletsReport';

export const takingsScreens: Screen[] = [
  { path: '/reports/revenue', component: reportScreen(RevenueReport) },
  { path: '/reports/venues', component: reportScreen(VenuesReport) },
  { path: '/reports/exceptions', component: reportScreen(ExceptionsReport) },
  { path: '/reports/tax', component: reportScreen(TaxReport) },
  { path: '/reports/spenders', component: reportScreen(SpendersReport) },
  { path: '/reports/table-history', component: reportScreen(TableHistoryReport) },
  { path: '/reports/trial-balance', component: standingScreen(TrialBalanceReport) },
  { path: '/reports/outstanding', component: standingScreen(OutstandingReport) },
  { path: '/reports/wallets', component: standingScreen(WalletsReport) },
  { path: '/reports/sources', component: SourcesScreen },
];
