import type { booking } from '@api';

export const nextRoute = 'GET /api/v1/bookings/next';

/** Near enough for a time of day to need no date. */
const soonMs = 12 * 3_600_000;

/** A table's next booking, if it is soon. */
export const soonAt = (page: booking.BookingPage | undefined, tableId: string, now: number) =>
  page?.bookings.find(
    ({ table_id, starts_at }) => table_id === tableId && Date.parse(starts_at) - now < soonMs,
  );

/** Its party may check in. A no-show may too, for as long as the booking would have run. */
export const isDue = ({ status, check_in_from, ends_at }: booking.BookingView, now: number) =>
  (status === 'booked' || status === 'no_show') &&
  Date.parse(check_in_from) <= now &&
  now < Date.parse(ends_at);
