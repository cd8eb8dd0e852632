import type { audit } from '@api';

export interface Place {
  venue: string;
  day: string;
  /** Any position stands for the first moment that includes it, so 0 is the start of the day. */
  position: number;
}

/** A screen's usual path follows it. */
export const pathTo = ({ venue, day, position }: Place) => `/replay/${venue}/${day}/${position}`;

type Ids = Partial<Record<`${string}_id`, string | null>>;

/** The screen on which an event shows best, or none for the one that the venue opens on. */
function screenOf({ kind, data }: audit.Event): string {
  const ids = data as Ids;
  const one = (list: string, id?: string | null, tab = '') => (id ? `${list}/${id}${tab}` : list);
  switch (kind.split('.')[0]) {
    case 'cash':
    case 'rake':
      return ids.table_id ? `/floor/tables/${ids.table_id}` : '/floor';
    case 'waitlist':
      return '/waitlists';
    case 'cage':
      return '/cage';
    case 'hall':
      return '/hall';
    case 'invoice':
      return one('/invoices', ids.invoice_id);
    case 'drawer':
      return one('/shifts', ids.shift_id);
    case 'wallet':
      return one('/players', ids.player_id, '/wallet');
    case 'players':
      return one('/players', ids.player_id);
    case 'tournament':
      return one('/tournaments', ids.tournament_id);
    case 'home':
      return one('/games', ids.session_id);
    default:
      return '';
  }
}

/** The moment just after an event, from outside the replay or from within it. */
export const momentOf = (event: audit.Event) =>
  `~${pathTo({ ...event, venue: event.venue_id })}${screenOf(event)}`;
