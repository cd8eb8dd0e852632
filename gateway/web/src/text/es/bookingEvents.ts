import type { Tellings } from '../telling';

export const bookingEvents: Tellings<'booking'> = {
  'booking.booking_made': [
    'Mesa reservada',
    (e, s) => `Se reservó la mesa ${s.name(e.table_id)} para el ${s.moment(e.starts_at)}`,
  ],
  'booking.booking_changed': [
    'Reserva cambiada',
    (e, s) =>
      `Se cambió una reserva, que es de la mesa ${s.name(e.table_id)} para el ${s.moment(e.starts_at)}`,
  ],
  'booking.booking_cancelled': [
    'Reserva cancelada',
    (e, s) =>
      `Se canceló la reserva de la mesa ${s.name(e.table_id)} para el ${s.moment(e.starts_at)}`,
  ],
  'booking.booking_reinstated': [
    'Reserva restablecida',
    (e, s) =>
      `La reserva de la mesa ${s.name(e.table_id)} para el ${s.moment(e.starts_at)} vuelve a estar en pie`,
  ],
  'booking.checked_in': [
    'Llegada de una reserva',
    (e, s) => `Se registró la llegada de una reserva en la mesa ${s.name(e.table_id)}`,
  ],
  'booking.booking_missed': [
    'Ausencia a una reserva',
    (e, s) =>
      `Nadie llegó a la reserva de la mesa ${s.name(e.table_id)} del ${s.moment(e.starts_at)}`,
  ],
  'booking.guest_erased': ['Visitante borrado', () => 'Se borró al visitante de una reserva'],
  'booking.policy_changed': [
    'Reglas de reserva cambiadas',
    () => 'Se cambiaron las reglas de reserva',
  ],
  'booking.kiosk_placed': [
    'Quiosco configurado',
    (e, s) => `Se configuró el quiosco ${s.name(e.actor_id)}`,
  ],
};
