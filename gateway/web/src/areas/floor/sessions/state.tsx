import type { cash } from '@api';
import { duration } from '../../../format/duration';
import { useText } from '../../../text';
import { Elapsed } from '../../../ui/clocks';
import { Badge } from '../../../ui/figures';

interface Props {
  session: cash.SessionView;
}

export function Length({ session: { duration_minutes, started_at } }: Props) {
  return duration_minutes === null ? <Elapsed since={started_at} /> : duration(duration_minutes);
}

/** Nothing, for a session that has ended and is settled. */
export function StateBadge({ session }: Props) {
  const words = useText().floor.sessions;
  if (session.voided) return <Badge>{words.undone}</Badge>;
  if (session.ended_at === null) return <Badge tone="good">{words.views.active}</Badge>;
  const isOwed = session.buyin_total > 0 && session.cashout_amount === null;
  return isOwed && <Badge tone="warning">{words.noCashOut}</Badge>;
}
