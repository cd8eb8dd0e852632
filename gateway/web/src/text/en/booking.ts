export const booking = {
  title: 'Bookings',
  kiosks: 'Kiosks',
  booked: (time: string) => `Booked ${time}`,
  checkIn: 'Check in',
};
