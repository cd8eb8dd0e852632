import { auditScreens } from './audit';
import { homeScreens } from './home';
import { importScreens } from './imports';
import { playerScreens } from './players';

/** In menu order. The first is where the app opens. */
export const screens = [...homeScreens, ...playerScreens, ...importScreens, ...auditScreens];
