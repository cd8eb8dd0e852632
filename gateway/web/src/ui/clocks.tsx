import { countdown, elapsed } from '../format/duration';
import { useNow } from './useNow';

// Each ticks by itself, so that the screen around it is not drawn again every second.

export function Countdown({ until }: { until: string }) {
  return <span role="timer">{countdown(until, useNow())}</span>;
}

export function Elapsed({ since }: { since: string }) {
  return <time dateTime={since}>{elapsed(since, useNow(10_000))}</time>;
}
