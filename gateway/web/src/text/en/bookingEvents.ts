import type { Tellings } from '../telling';

export const bookingEvents: Tellings<'booking'> = {
  'booking.booking_made': [
    'Table booked',
    (e, s) => `Table ${s.name(e.table_id)} was booked for ${s.moment(e.starts_at)}`,
  ],
  'booking.booking_changed': [
    'Booking changed',
    (e, s) =>
      `A booking was changed, and is of table ${s.name(e.table_id)} for ${s.moment(e.starts_at)}`,
  ],
  'booking.booking_cancelled': [
    'Booking cancelled',
    (e, s) =>
      `The booking of table ${s.name(e.table_id)} for ${s.moment(e.starts_at)} was cancelled`,
  ],
  'booking.booking_reinstated': [
    'Booking reinstated',
    (e, s) =>
      `The booking of table ${s.name(e.table_id)} for ${s.moment(e.starts_at)} stands again`,
  ],
  'booking.checked_in': [
    'Booking checked in',
    (e, s) => `A booked party checked in at table ${s.name(e.table_id)}`,
  ],
  'booking.booking_missed': [
    'Booking missed',
    (e, s) =>
      `Nobody came for the booking of table ${s.name(e.table_id)} for ${s.moment(e.starts_at)}`,
  ],
  'booking.guest_erased': ['Guest erased', () => 'The guest of a booking was erased'],
  'booking.policy_changed': [
    'Rules for bookings changed',
    () => 'The rules for bookings were changed',
  ],
  'booking.kiosk_placed': ['Kiosk set up', (e, s) => `The kiosk ${s.name(e.actor_id)} was set up`],
};
