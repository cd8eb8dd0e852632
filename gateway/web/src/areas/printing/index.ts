import type { Screen } from '../screen';

export const printingScreens: Screen[] = [];
