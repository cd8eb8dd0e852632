import { auditScreens } from './audit';
import { cageScreens } from './cage';
import { floorScreens } from './floor';
import { hallScreens } from './hall';
import { homeScreens } from './home';
import { importScreens } from './imports';
import { playerScreens } from './players';
import { reportScreens } from './reports';
import { settingsScreens } from './settings';
import { tillScreens } from './till';

/** In menu order: the cash room's screens, then the home games', then those of both. */
export const screens = [
  ...floorScreens,
  ...hallScreens,
  ...cageScreens,
  ...reportScreens,
  ...settingsScreens,
  ...homeScreens,
  ...playerScreens,
  ...importScreens,
  ...auditScreens,
  ...tillScreens,
];
