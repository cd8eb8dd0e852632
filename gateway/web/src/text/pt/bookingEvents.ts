import type { Tellings } from '../telling';

export const bookingEvents: Tellings<'booking'> = {
  'booking.booking_made': [
    'Mesa reservada',
    (e, s) => `A mesa ${s.name(e.table_id)} foi reservada para ${s.moment(e.starts_at)}`,
  ],
  'booking.booking_changed': [
    'Reserva alterada',
    (e, s) =>
      `Uma reserva foi alterada, e é da mesa ${s.name(e.table_id)} para ${s.moment(e.starts_at)}`,
  ],
  'booking.booking_cancelled': [
    'Reserva cancelada',
    (e, s) => `A reserva da mesa ${s.name(e.table_id)} para ${s.moment(e.starts_at)} foi cancelada`,
  ],
  'booking.booking_reinstated': [
    'Reserva restabelecida',
    (e, s) =>
      `A reserva da mesa ${s.name(e.table_id)} para ${s.moment(e.starts_at)} voltou a valer`,
  ],
  'booking.checked_in': [
    'Check-in de reserva',
    (e, s) => `Foi feito o check-in de uma reserva na mesa ${s.name(e.table_id)}`,
  ],
  'booking.booking_missed': [
    'Falta a uma reserva',
    (e, s) =>
      `Ninguém veio para a reserva da mesa ${s.name(e.table_id)} de ${s.moment(e.starts_at)}`,
  ],
  'booking.guest_erased': ['Visitante apagado', () => 'O visitante de uma reserva foi apagado'],
  'booking.policy_changed': [
    'Regras de reserva alteradas',
    () => 'As regras de reserva foram alteradas',
  ],
  'booking.kiosk_placed': [
    'Quiosque configurado',
    (e, s) => `O quiosque ${s.name(e.actor_id)} foi configurado`,
  ],
};
