// A session's figures between two readings. They are for show: the server prices the bill.
import type { hall } from '@api';

export interface Clock {
  played: number;
  /** Of a countdown. Below zero it is overtime. */
  left: number | null;
  paused: boolean;
}

type Reading = Pick<hall.SessionView, 'as_at' | 'played_seconds' | 'seconds_left'>;

export type State = Exclude<hall.TableStatus, 'occupied'> | 'playing' | 'paused' | 'timeUp';

export function clockAt(reading: Reading, paused: boolean, now: number): Clock {
  const since = paused ? 0 : Math.max(0, Math.floor((now - Date.parse(reading.as_at)) / 1000));
  const left = reading.seconds_left === null ? null : reading.seconds_left - since;
  return { played: reading.played_seconds + since, left, paused };
}

export const clockOf = (session: hall.SessionView, now: number) =>
  clockAt(session, session.status === 'paused', now);

/** Good until its table's `steady_until`. */
export function chargeOf(session: hall.SessionView, { played }: Clock): number {
  const rate = session.is_rising ? (session.hourly_rate ?? 0) : 0;
  return session.charge + Math.round((rate * (played - session.played_seconds)) / 3600);
}

export const hasRunOut = ({ left }: Clock) => left !== null && left <= 0;

export function stateOf(status: hall.TableStatus, clock: Clock | null): State {
  if (status !== 'occupied') return status;
  if (clock && hasRunOut(clock)) return 'timeUp';
  return clock?.paused ? 'paused' : 'playing';
}

export const isFree = ({ status }: hall.TableView) =>
  status === 'available' || status === 'checkedout';

/** As `1:05:09`. */
export function stopwatch(seconds: number): string {
  const two = (part: number) => String(Math.floor(part) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

/** The time played or, on a countdown, `−` the time left or `+` the overtime. */
export function faceOf({ played, left }: Clock): string {
  if (left === null) return stopwatch(played);
  return left > 0 ? `−${stopwatch(left)}` : `+${stopwatch(-left)}`;
}
