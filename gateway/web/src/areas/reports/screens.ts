import { LargeCashReport } from './LargeCashReport';
import { PeakHoursReport } from './PeakHoursReport';
import { PlayersReport } from './PlayersReport';
import { RakeReport } from './RakeReport';
import { reportScreen } from './ReportPage';
import { SeatUseReport } from './SeatUseReport';
import { WaitingReport } from './WaitingReport';

export { FirstReport } from './FirstReport';
export const RakeScreen = reportScreen(RakeReport);
export const SeatUseScreen = reportScreen(SeatUseReport);
export const PeakHoursScreen = reportScreen(PeakHoursReport);
export const WaitingScreen = reportScreen(WaitingReport);
export const PlayersScreen = reportScreen(PlayersReport);
export const LargeCashScreen = reportScreen(LargeCashReport);
