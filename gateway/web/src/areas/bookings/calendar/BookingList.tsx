import type { booking } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { StatusBadge } from '../StatusBadge';
import { useWords } from '../words';

interface Props {
  bookings: booking.BookingView[];
  withDays?: boolean;
  onOpen: (booking: booking.BookingView) => void;
}

export function BookingList({ bookings, withDays, onOpen }: Props) {
  const t = useText();
  const w = useWords();
  const { time, moment } = useFormat();
  const factsOf = ({ starts_at, ends_at, table, party }: booking.BookingView) => [
    `${(withDays ? moment : time)(starts_at)}–${time(ends_at)}`,
    t.hall.named(table),
    party && w.partyOf(party),
  ];

  return (
    <ul className="list">
      {bookings.map((booking) => (
        <li key={booking.id}>
          <button type="button" className="item booking-item" onClick={() => onOpen(booking)}>
            <span>
              <strong>{booking.name ?? w.erasedGuest}</strong>
              <span className="muted">{factsOf(booking).filter(Boolean).join(' · ')}</span>
            </span>
            <StatusBadge status={booking.status} />
          </button>
        </li>
      ))}
    </ul>
  );
}
