import type { Screen } from '../screen';

export const movingInScreens: Screen[] = [];
