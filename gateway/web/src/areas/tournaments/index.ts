import type { Screen } from '../screen';

export const tournamentScreens: Screen[] = [];
