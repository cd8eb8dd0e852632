const minuteMs = 60_000;

/** The milliseconds from an instant until `now`, and none for an instant still to come. */
const since = (instant: string, now: number) => Math.max(0, now - Date.parse(instant));

/** Whole minutes, as `45 min` or `2 h 05`. The symbols are the same in every language. */
export function duration(minutes: number): string {
  if (minutes < 60) return `${minutes} min`;
  return `${Math.floor(minutes / 60)} h ${String(minutes % 60).padStart(2, '0')}`;
}

/** How long ago an instant was. */
export const elapsed = (instant: string, now: number) =>
  duration(Math.floor(since(instant, now) / minuteMs));

/** The time left until a deadline, as `4:05`. It shows `0:00` only once the deadline has come. */
export function countdown(deadline: string, now: number): string {
  const seconds = Math.max(0, Math.ceil((Date.parse(deadline) - now) / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
