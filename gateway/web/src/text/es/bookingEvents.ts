import type { Tellings } from '../telling';

export const bookingEvents: Tellings<'booking'> = {};
