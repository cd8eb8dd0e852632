import type { Tellings } from '../telling';

export const printingEvents: Tellings<'printing'> = {};
