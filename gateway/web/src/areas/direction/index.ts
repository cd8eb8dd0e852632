import type { Screen } from '../screen';

export const directionScreens: Screen[] = [];
