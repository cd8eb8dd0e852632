import type { tournament } from '@api';
import { useNow } from '../../ui/useNow';

/** The seconds left in the level or the break, ticking while the clock runs. */
export function useClock({ ends_at, remaining_seconds }: tournament.ClockView): number {
  const now = useNow(250);
  if (ends_at === null) return remaining_seconds;
  const left = Math.ceil((Date.parse(ends_at) - now) / 1000);
  return Math.max(0, Math.min(left, remaining_seconds));
}

/** Seconds as `14:05`. */
export const clockFace = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
