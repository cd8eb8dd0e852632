/** Writes days and times for one locale, on the venue's clock whatever the device's. */
export function timeIn(locale: string, timeZone: string) {
  // A day has no zone, and `YYYY-MM-DD` is read as midnight in UTC.
  const days = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
  const long = days({ dateStyle: 'full' });
  const medium = days({ day: 'numeric', month: 'short', year: 'numeric' });
  const month = days({ month: 'long', year: 'numeric' });
  const shortDay = days({ day: 'numeric', month: 'numeric' });
  const shortMonth = days({ month: 'numeric', year: 'numeric' });
  const weekday = days({ weekday: 'short' });
  const clock = new Intl.DateTimeFormat(locale, { timeStyle: 'short', timeZone });
  const moment = new Intl.DateTimeFormat(locale, {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone,
  });

  return {
    day: (day: string) => medium.format(new Date(day)),
    longDay: (day: string) => long.format(new Date(day)),
    days: (first: string, last: string) => medium.formatRange(new Date(first), new Date(last)),
    month: (day: string) => month.format(new Date(day)),
    shortDay: (day: string) => shortDay.format(new Date(day)),
    shortMonth: (day: string) => shortMonth.format(new Date(day)),
    /** From 1 for Monday, which 2024 began on. */
    weekday: (number: number) => weekday.format(Date.UTC(2024, 0, number)),
    time: (instant: string) => clock.format(new Date(instant)),
    moment: (instant: string) => moment.format(new Date(instant)),
  };
}

/** What a zone's clocks show at an instant, as `YYYY-MM-DDTHH:MM`. */
export const wallClockOf = (instant: string, timeZone: string) =>
  new Date(instant).toLocaleString('sv', { timeZone }).replace(' ', 'T').slice(0, 16);

/** The instant at which a zone's clocks show `YYYY-MM-DDTHH:MM`. Null if that is no such text. */
export function instantOf(wallClock: string, timeZone: string): Date | null {
  const wanted = /^\d{4}-\d\d-\d\dT\d\d:\d\d$/.test(wallClock) ? Date.parse(`${wallClock}Z`) : NaN;
  if (Number.isNaN(wanted)) return null;

  // Swedish writes dates and times in ISO order.
  const shownAt = (instant: number) =>
    Date.parse(`${new Date(instant).toLocaleString('sv', { timeZone }).replace(' ', 'T')}Z`);
  // The second step corrects a first guess that fell across a change of offset.
  const guess = wanted + (wanted - shownAt(wanted));
  const instant = guess + (wanted - shownAt(guess));
  return Number.isNaN(instant) ? null : new Date(instant);
}

/** What has no end, such as a self-exclusion for good, ends in the year 9999. */
export const isForGood = (instant: string) => instant.startsWith('9999');
