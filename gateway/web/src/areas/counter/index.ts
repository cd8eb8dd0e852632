import type { Screen } from '../screen';

export const counterScreens: Screen[] = [];
