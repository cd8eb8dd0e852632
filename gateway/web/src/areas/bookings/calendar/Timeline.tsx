import type { booking } from '@api';
import { useLayoutEffect, useRef, type MouseEvent } from 'react';
import { useFormat } from '../../../format';
import { useNow } from '../../../ui/useNow';
import { useTimeOf } from '../fields';
import { hourMs, quarterMs, quartersOf } from '../times';
import { useWords } from '../words';
import type { Wish } from './BookingForm';

interface Props {
  calendar: booking.Calendar;
  onOpen: (booking: booking.BookingView) => void;
  /** Absent for those who can only read. */
  onWish?: (wish: Wish) => void;
}

const hourRem = 6;

/** A row for each table, along the hours of a business day, however many that has. */
export function Timeline({ calendar, onOpen, onWish }: Props) {
  const w = useWords();
  const { time } = useFormat();
  const timeOf = useTimeOf();
  const now = useNow(30_000);
  const [from, until] = [Date.parse(calendar.from), Date.parse(calendar.until)];
  const isToday = from <= now && now < until;
  const drawn = calendar.bookings.filter(
    ({ status, held_until }) => status !== 'cancelled' && Date.parse(held_until) > from,
  );

  const rem = (ms: number) => `${(ms / hourMs) * hourRem}rem`;
  function place(start: number, end: number) {
    const left = Math.max(start, from);
    return { left: rem(left - from), width: rem(Math.min(end, until) - left) };
  }

  // It opens on the present, or else on the first booking, and is then the reader's to scroll.
  const first = drawn[0] ? Date.parse(drawn[0].starts_at) : (from + until) / 2;
  const hoursBefore = Math.floor(((isToday ? now : first) - from) / hourMs);
  const opensAt = useRef((hoursBefore * hourMs) / (until - from));
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const lane = scroller.current?.querySelector('.booking-lane');
    scroller.current?.scrollTo(opensAt.current * (lane?.clientWidth ?? 0), 0);
  }, []);

  /** A key press is at no place along the row. */
  function startAt({ clientX, currentTarget, detail }: MouseEvent) {
    if (detail === 0) return undefined;
    const { left, width } = currentTarget.getBoundingClientRect();
    const at = from + ((clientX - left) / width) * (until - from);
    return Math.max(Math.floor(at / quarterMs / 2) * 2, Math.floor(now / quarterMs)) * quarterMs;
  }

  const lane = { width: rem(until - from), backgroundSize: rem(hourMs) };
  return (
    <div
      ref={scroller}
      className="booking-timeline"
      role="group"
      aria-label={w.timeline}
      tabIndex={0}
    >
      <div className="booking-row" aria-hidden>
        <strong />
        <div className="booking-lane" style={lane}>
          {quartersOf(calendar)
            .filter((_, index) => index % 4 === 0)
            .map((at) => (
              <small key={at} style={place(at, at + hourMs)}>
                {timeOf(at)}
              </small>
            ))}
        </div>
      </div>
      {calendar.tables.map(({ id, name, is_bookable }) => (
        <div key={id} className="booking-row" data-closed={is_bookable ? undefined : true}>
          <strong>{name}</strong>
          <div className="booking-lane" style={lane}>
            {onWish && is_bookable && now < until && (
              <button
                type="button"
                className="booking-room"
                aria-label={w.bookTable(name)}
                onClick={(event) => onWish({ tableId: id, start: startAt(event) })}
              />
            )}
            {drawn
              .filter(({ table_id }) => table_id === id)
              .map((booking) => (
                <button
                  key={booking.id}
                  type="button"
                  className="booking-block"
                  data-status={booking.status}
                  style={place(Date.parse(booking.starts_at), Date.parse(booking.held_until))}
                  onClick={() => onOpen(booking)}
                >
                  <span>{booking.name ?? w.erasedGuest}</span>
                  <small>
                    {time(booking.starts_at)} · {w.statuses[booking.status]}
                  </small>
                </button>
              ))}
            {isToday && <i className="booking-now" style={{ left: rem(now - from) }} />}
          </div>
        </div>
      ))}
    </div>
  );
}
