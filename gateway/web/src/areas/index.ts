import { auditScreens } from './audit';
import { floorScreens } from './floor';
import { homeScreens } from './home';
import { importScreens } from './imports';
import { playerScreens } from './players';

/** In menu order: the cash room's screens, then the home games', then those of both. */
export const screens = [
  ...floorScreens,
  ...homeScreens,
  ...playerScreens,
  ...importScreens,
  ...auditScreens,
];
