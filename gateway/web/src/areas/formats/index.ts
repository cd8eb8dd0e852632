import type { Screen } from '../screen';
import './formats.css';
import { ListScreen } from './list/ListScreen';
import { PartsScreen } from './parts/PartsScreen';
import { SeasonScreen } from './seasons/SeasonScreen';
import { SeasonsScreen } from './seasons/SeasonsScreen';
import { SetupScreen } from './setup/SetupScreen';
import { TemplatesScreen } from './templates/TemplatesScreen';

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
