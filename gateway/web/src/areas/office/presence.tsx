import type { office } from '@api';
import { usePolled } from '../../api/poll';
import { duration } from '../../format/duration';
import { Badge } from '../../ui/figures';
import { useWords } from '../chain/words';

/** A Core has no sockets, so what is watched is read this often. */
export const everyMs = 3000;

export const useVenues = () => usePolled('GET /api/v1/office/venues', {}, everyMs);

export const lagOf = ({ lag_seconds }: office.VenueView) =>
  lag_seconds < 60 ? `${lag_seconds} s` : duration(Math.floor(lag_seconds / 60));

export function Presence({ venue }: { venue: { is_online: boolean; is_retired?: boolean } }) {
  const words = useWords();
  if (venue.is_retired) return <Badge>{words.retired}</Badge>;
  return venue.is_online ? (
    <Badge tone="good">{words.online}</Badge>
  ) : (
    <Badge tone="warning">{words.offline}</Badge>
  );
}
