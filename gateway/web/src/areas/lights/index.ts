import type { Screen } from '../screen';

export const lightsScreens: Screen[] = [];
