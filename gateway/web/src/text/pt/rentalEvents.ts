import type { Tellings } from '../telling';

export const rentalEvents: Tellings<'rental'> = {};
