// Times are chosen from a business day's own instants, so none is missing or in doubt when the
// clocks change.
import type { booking } from '@api';

export const minuteMs = 60_000;
export const quarterMs = 15 * minuteMs;
export const hourMs = 60 * minuteMs;

export const instantAt = (ms: number) => new Date(ms).toISOString();

export const shiftDay = (day: string, count: number) =>
  instantAt(Date.parse(day) + count * 24 * hourMs).slice(0, 10);

export const minutesOf = ({ starts_at, ends_at }: { starts_at: string; ends_at: string }) =>
  Math.round((Date.parse(ends_at) - Date.parse(starts_at)) / minuteMs);

/** A day's quarter hours. Every zone is a whole number of those from UTC. */
export function quartersOf({ from, until }: booking.Span): number[] {
  const first = Math.ceil(Date.parse(from) / quarterMs) * quarterMs;
  const length = Math.ceil((Date.parse(until) - first) / quarterMs);
  return Array.from({ length }, (_, index) => first + index * quarterMs);
}

/** The same numbers and one more, in order. */
export const including = (numbers: number[], extra: number | undefined) =>
  extra === undefined ? numbers : [...new Set([...numbers, extra])].sort((a, b) => a - b);

const usualLengths = [15, 30, 45, 60, 90, 120, 150, 180, 240, 300, 360, 480, 720, 1440];

export const lengthsUpTo = (longest: number) =>
  including(
    usualLengths.filter((minutes) => minutes < longest),
    longest,
  );

/** The start that was wanted, or else its time of day on another date, or else the next there is. */
export const startLike = (starts: number[], wanted: number, timeOf: (at: number) => string) =>
  starts.find((start) => start === wanted) ??
  starts.find((start) => timeOf(start) === timeOf(wanted)) ??
  starts.find((start) => start > wanted) ??
  starts.at(0);

/** Whether a booking keeps its table from anyone who wants it for so many minutes from `start`. */
export const isInTheWay = (held: booking.BookingView, start: number, minutes: number) =>
  (held.status === 'booked' || held.status === 'checked_in') &&
  Date.parse(held.starts_at) < start + minutes * minuteMs &&
  start < Date.parse(held.ends_at);

export const hasRoom = ({ free }: booking.Opening, start: number, minutes: number) =>
  free.some(
    ({ from, until }) =>
      Date.parse(from) <= start && start + minutes * minuteMs <= Date.parse(until),
  );

/** The date that some text is, if it is one. */
export const dayIn = (text: string | null) =>
  text && /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) ? text : undefined;
