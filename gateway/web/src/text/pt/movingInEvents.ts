import type { Tellings } from '../telling';

export const movingInEvents: Tellings<'moving_in'> = {};
