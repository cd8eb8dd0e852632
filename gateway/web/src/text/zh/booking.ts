export const booking = { title: 'booking' };
