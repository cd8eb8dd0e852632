import type { booking, hall } from '@api';
import { Link } from 'wouter';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Badge } from '../../../ui/figures';
import { isDue } from '../../bookings/next';
import { chargeOf, clockOf, faceOf, isFree, stateOf } from '../meter';

interface Props {
  table: hall.TableView;
  /** Its next, if that is soon. */
  booking?: booking.BookingView;
  now: number;
  disabled: boolean;
  onPress: () => void;
}

export function Tile({ table, booking, now, disabled, onPress }: Props) {
  const t = useText().hall;
  const { booked } = useText().booking;
  const { tab } = useText().counter;
  const format = useFormat();
  const { session } = table;
  const clock = session && clockOf(session, now);
  const state = stateOf(table.status, clock);

  return (
    <li className="hall-tile" data-state={state} aria-label={table.name}>
      <button type="button" data-table={table.name} disabled={disabled} onClick={onPress}>
        <strong>{table.name}</strong>
        <small className="hall-state">{t.states[state]}</small>
        {booking && (
          <small>
            <Badge tone={isDue(booking, now) ? 'warning' : undefined}>
              {booked(format.time(booking.starts_at))}
            </Badge>
          </small>
        )}
        {session && clock ? (
          <>
            <span className="hall-figures">
              <span>{faceOf(clock)}</span> <b>{format.money(chargeOf(session, clock))}</b>
            </span>
            <small>{session.player_name ?? session.guest_name ?? t.walkIn}</small>
            {session.tab !== null && (
              <small>
                {tab} · {format.money(session.tab)}
              </small>
            )}
          </>
        ) : (
          <small>{isFree(table) ? t.perHour(format.brief(table.rate_now)) : table.note}</small>
        )}
      </button>
      {table.unpaid_invoice_id && (
        <Link href={`/invoices/${table.unpaid_invoice_id}`} data-tone="warning">
          <Badge>{t.groups.unpaid}</Badge>
        </Link>
      )}
    </li>
  );
}
