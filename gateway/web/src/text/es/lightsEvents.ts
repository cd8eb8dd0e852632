import type { Tellings } from '../telling';

export const lightsEvents: Tellings<'lights'> = {};
