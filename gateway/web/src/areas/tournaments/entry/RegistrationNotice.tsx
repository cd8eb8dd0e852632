import { duration } from '../../../format/duration';
import { useText } from '../../../text';
import { Notice } from '../../../ui/Notice';
import { useClock } from '../useClock';
import { useTournament } from '../useTournament';

const warningSeconds = 15 * 60;

/** Warns that registration is about to close, or has. */
export function RegistrationNotice() {
  const words = useText().tournaments.entry;
  const { registration, clock, started_at } = useTournament();
  const sinceReading = clock.remaining_seconds - useClock(clock);

  if (!registration.open) return <Notice tone="warning">{words.closed}</Notice>;
  if (started_at === null || registration.closes_in_seconds === null) return null;
  const left = Math.max(1, registration.closes_in_seconds - sinceReading);
  if (left > warningSeconds) return null;
  return <Notice tone="warning">{words.closesIn(duration(Math.ceil(left / 60)))}</Notice>;
}
