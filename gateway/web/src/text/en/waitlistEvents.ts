import type { Tellings } from '../telling';

export const waitlistEvents: Tellings<'waitlist'> = {
  'waitlist.waitlist_opened': [
    'List opened',
    (e, s) => `The list for ${s.name(e.waitlist_id)} opened`,
  ],
  'waitlist.waitlist_closed': [
    'List closed',
    (e, s) => `The list for ${s.name(e.waitlist_id)} closed`,
  ],
  'waitlist.player_listed': [
    'Joined a list',
    (e, s) =>
      e.priority
        ? `${s.name(e.player_id)} went from a broken table to the top of the list for ${s.name(e.waitlist_id)}`
        : `${s.name(e.player_id)} joined the list for ${s.name(e.waitlist_id)}`,
  ],
  'waitlist.player_unlisted': [
    'Left a list',
    (e, s) =>
      e.status === 'seated'
        ? `${s.name(e.player_id)} got a seat, and came off the list for ${s.name(e.waitlist_id)}`
        : e.status === 'expired'
          ? `${s.name(e.player_id)} missed the call, and came off the list for ${s.name(e.waitlist_id)}`
          : `${s.name(e.player_id)} came off the list for ${s.name(e.waitlist_id)}`,
  ],
  'waitlist.player_relisted': [
    'Place given back',
    (e, s) =>
      `${s.name(e.player_id)} got their place back on the list for ${s.name(e.waitlist_id)}`,
  ],
};
