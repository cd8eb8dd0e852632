import type { tournament } from '@api';
import { useFormat } from '../../format';
import { duration } from '../../format/duration';
import { useText } from '../../text';
import { dotted } from '../tournaments/entrants';
import { useClock } from '../tournaments/useClock';

/** What someone who might enter wants to know: when it starts, the price, and until when. */
export function useEntryWords(tournament: tournament.Summary): string {
  const t = useText().direction.entry;
  const { brief, moment } = useFormat();
  const { status, starts_at, price, clock, registration } = tournament;
  const sinceRead = clock.remaining_seconds - useClock(clock);
  if (!registration.open) return t.closed;

  const closesIn = status === 'running' ? registration.closes_in_seconds : null;
  return dotted(
    status === 'registering' && starts_at && t.starts(moment(starts_at)),
    t.price(brief(price.pool + price.fee + price.bounty)),
    closesIn === null
      ? t.open
      : t.closesIn(duration(Math.max(0, Math.ceil((closesIn - sinceRead) / 60)))),
  );
}
