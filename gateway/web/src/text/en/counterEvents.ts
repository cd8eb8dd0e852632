import type { Tellings } from '../telling';

export const counterEvents: Tellings<'counter'> = {};
