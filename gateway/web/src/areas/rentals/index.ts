import type { Screen } from '../screen';

export const rentalScreens: Screen[] = [];
