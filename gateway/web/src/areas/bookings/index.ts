import type { Screen } from '../screen';

export const bookingScreens: Screen[] = [];
