import type { Screen } from '../screen';
import { takingsScreens } from '../takings';
import { FirstReport } from './FirstReport';
import { LargeCashReport } from './LargeCashReport';
import { PeakHoursReport } from './PeakHoursReport';
import { PlayersReport } from './PlayersReport';
import { RakeReport } from './RakeReport';
import { reportScreen } from './ReportPage';
import './reports.css';
import { SeatUseReport } from './SeatUseReport';
import { WaitingReport } from './WaitingReport';

export const reportScreens: Screen[] = [
  {
    path: '/reports',
    component: FirstReport,
    menu: { icon: 'chart', label: (t) => t.reports.title },
  },
  ...takingsScreens,
  { path: '/reports/rake', component: reportScreen(RakeReport) },
  { path: '/reports/seat-use', component: reportScreen(SeatUseReport) },
  { path: '/reports/peak-hours', component: reportScreen(PeakHoursReport) },
  { path: '/reports/waiting', component: reportScreen(WaitingReport) },
  { path: '/reports/players', component: reportScreen(PlayersReport) },
  { path: '/reports/large-cash', component: reportScreen(LargeCashReport) },
];
