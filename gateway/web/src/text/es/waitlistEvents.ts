import type { Tellings } from '../telling';

export const waitlistEvents: Tellings<'waitlist'> = {
  'waitlist.waitlist_opened': [
    'Lista abierta',
    (e, s) => `Se abrió la lista de ${s.name(e.waitlist_id)}`,
  ],
  'waitlist.waitlist_closed': [
    'Lista cerrada',
    (e, s) => `Se cerró la lista de ${s.name(e.waitlist_id)}`,
  ],
  'waitlist.player_listed': [
    'Entrada en la lista',
    (e, s) =>
      e.priority
        ? `${s.name(e.player_id)} pasó de una mesa cerrada al principio de la lista de ${s.name(e.waitlist_id)}`
        : `${s.name(e.player_id)} se apuntó a la lista de ${s.name(e.waitlist_id)}`,
  ],
  'waitlist.player_unlisted': [
    'Salida de la lista',
    (e, s) =>
      e.status === 'seated'
        ? `${s.name(e.player_id)} consiguió asiento y salió de la lista de ${s.name(e.waitlist_id)}`
        : e.status === 'expired'
          ? `${s.name(e.player_id)} no acudió a la llamada y salió de la lista de ${s.name(e.waitlist_id)}`
          : `${s.name(e.player_id)} salió de la lista de ${s.name(e.waitlist_id)}`,
  ],
  'waitlist.player_relisted': [
    'Puesto devuelto',
    (e, s) => `${s.name(e.player_id)} recuperó su puesto en la lista de ${s.name(e.waitlist_id)}`,
  ],
};
