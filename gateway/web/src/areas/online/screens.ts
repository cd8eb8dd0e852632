// The whole area is one download.
export { OutsidersScreen } from './feed/OutsidersScreen';
export { OverviewScreen } from './feed/OverviewScreen';
export { RakeScreen } from './feed/RakeScreen';
export { TablesScreen } from './feed/TablesScreen';
export { FeedsScreen } from './feeds/FeedsScreen';
export { HandScreen } from './hands/HandScreen';
export { HistoriesScreen } from './hands/HistoriesScreen';
export { PeriodScreen } from './rakeback/PeriodScreen';
export { RakebackScreen } from './rakeback/RakebackScreen';
