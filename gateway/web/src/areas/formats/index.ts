import { onDemand, type Screen } from '../screen';
import './formats.css';

const ListScreen = onDemand('ListScreen', () => import('./list/ListScreen'));
const PartsScreen = onDemand('PartsScreen', () => import('./parts/PartsScreen'));
const SeasonScreen = onDemand('SeasonScreen', () => import('./seasons/SeasonScreen'));
const SeasonsScreen = onDemand('SeasonsScreen', () => import('./seasons/SeasonsScreen'));
const SetupScreen = onDemand('SetupScreen', () => import('./setup/SetupScreen'));
const TemplatesScreen = onDemand('TemplatesScreen', () => import('./templates/TemplatesScreen'));

/** They go before a tournament's own screens, which would take `parts` for an id. */
export const formatScreens: Screen[] = [
  {
    path: '/tournaments',
    component: ListScreen,
    menu: { icon: 'trophy', label: (t) => t.formats.title },
  },
  { path: '/tournaments/templates', component: TemplatesScreen },
  { path: '/tournaments/parts', component: PartsScreen },
  { path: '/tournaments/seasons', component: SeasonsScreen },
  { path: '/tournaments/seasons/:id', component: SeasonScreen },
  { path: '/tournaments/:id/setup', component: SetupScreen },
];
