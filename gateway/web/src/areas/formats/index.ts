import type { Screen } from '../screen';

export const formatScreens: Screen[] = [];
