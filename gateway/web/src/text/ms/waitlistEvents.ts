import type { Tellings } from '../telling';

export const waitlistEvents: Tellings<'waitlist'> = {
  'waitlist.waitlist_opened': [
    'Senarai dibuka',
    (e, s) => `Senarai ${s.name(e.waitlist_id)} dibuka`,
  ],
  'waitlist.waitlist_closed': [
    'Senarai ditutup',
    (e, s) => `Senarai ${s.name(e.waitlist_id)} ditutup`,
  ],
  'waitlist.player_listed': [
    'Menyertai senarai',
    (e, s) =>
      e.priority
        ? `${s.name(e.player_id)} beralih dari meja yang dibubarkan ke tempat teratas senarai ${s.name(e.waitlist_id)}`
        : `${s.name(e.player_id)} menyertai senarai ${s.name(e.waitlist_id)}`,
  ],
  'waitlist.player_unlisted': [
    'Keluar dari senarai',
    (e, s) =>
      e.status === 'seated'
        ? `${s.name(e.player_id)} mendapat kerusi, lalu keluar dari senarai ${s.name(e.waitlist_id)}`
        : e.status === 'expired'
          ? `${s.name(e.player_id)} terlepas panggilan, lalu keluar dari senarai ${s.name(e.waitlist_id)}`
          : `${s.name(e.player_id)} keluar dari senarai ${s.name(e.waitlist_id)}`,
  ],
  'waitlist.player_relisted': [
    'Giliran dikembalikan',
    (e, s) =>
      `${s.name(e.player_id)} mendapat semula gilirannya dalam senarai ${s.name(e.waitlist_id)}`,
  ],
};
