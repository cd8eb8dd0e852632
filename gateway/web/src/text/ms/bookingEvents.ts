import type { Tellings } from '../telling';

export const bookingEvents: Tellings<'booking'> = {
  'booking.booking_made': [
    'Meja ditempah',
    (e, s) => `Meja ${s.name(e.table_id)} ditempah untuk ${s.moment(e.starts_at)}`,
  ],
  'booking.booking_changed': [
    'Tempahan diubah',
    (e, s) =>
      `Satu tempahan diubah, kini meja ${s.name(e.table_id)} untuk ${s.moment(e.starts_at)}`,
  ],
  'booking.booking_cancelled': [
    'Tempahan dibatalkan',
    (e, s) => `Tempahan meja ${s.name(e.table_id)} untuk ${s.moment(e.starts_at)} dibatalkan`,
  ],
  'booking.booking_reinstated': [
    'Tempahan dipulihkan',
    (e, s) => `Tempahan meja ${s.name(e.table_id)} untuk ${s.moment(e.starts_at)} dipulihkan`,
  ],
  'booking.checked_in': [
    'Tempahan didaftar masuk',
    (e, s) => `Pelanggan yang menempah mendaftar masuk di meja ${s.name(e.table_id)}`,
  ],
  'booking.booking_missed': [
    'Tempahan tidak dihadiri',
    (e, s) =>
      `Tiada sesiapa hadir untuk tempahan meja ${s.name(e.table_id)} pada ${s.moment(e.starts_at)}`,
  ],
  'booking.guest_erased': ['Tetamu dipadam', () => 'Tetamu sesuatu tempahan telah dipadam'],
  'booking.policy_changed': ['Peraturan tempahan diubah', () => 'Peraturan tempahan telah diubah'],
  'booking.kiosk_placed': [
    'Kiosk disediakan',
    (e, s) => `Kiosk ${s.name(e.actor_id)} telah disediakan`,
  ],
};
