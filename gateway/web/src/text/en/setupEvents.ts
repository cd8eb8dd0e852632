import type { Tellings } from '../telling';

export const setupEvents: Tellings<'setup'> = {};
