import { auditScreens } from './audit';
import { booksScreens } from './books';
import { counterScreens } from './counter';
import { bookingScreens } from './bookings';
import { rentalScreens } from './rentals';
import { movingInScreens } from './movingIn';
import { printingScreens } from './printing';
import { lightsScreens } from './lights';
import { cageScreens } from './cage';
import { chainScreens } from './chain';
import { directionScreens } from './direction';
import { floorScreens } from './floor';
import { formatScreens } from './formats';
import { hallScreens } from './hall';
import { homeScreens } from './home';
import { importScreens } from './imports';
import { onlineScreens } from './online';
import { playerScreens } from './players';
import { replayScreens } from './replay';
import { reportScreens } from './reports';
import { settingsScreens } from './settings';
import { tillScreens } from './till';
import { tournamentScreens } from './tournaments';

/** In menu order: the cash room's screens, then the home games', then those of both. */
export const screens = [
  ...floorScreens,
  ...hallScreens,
  ...cageScreens,
  ...formatScreens,
  ...tournamentScreens,
  ...directionScreens,
  ...reportScreens,
  ...settingsScreens,
  ...homeScreens,
  ...playerScreens,
  ...importScreens,
  ...auditScreens,
  ...tillScreens,
  ...counterScreens,
  ...bookingScreens,
  ...rentalScreens,
  ...movingInScreens,
  ...printingScreens,
  ...lightsScreens,
  ...booksScreens,
  ...replayScreens,
  ...onlineScreens,
  ...chainScreens,
];
