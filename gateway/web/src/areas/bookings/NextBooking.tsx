import { Link } from 'wouter';
import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { announce } from '../../ui/toasts';
import { useNow } from '../../ui/useNow';
import { Action } from '../floor/Actions';
import { useMay } from '../staff/caller';
import { isDue, nextRoute, soonAt } from './next';

/** For a table's panel. The grid behind it follows both of the routes that this reads. */
export function NextBooking({ tableId }: { tableId: string }) {
  const t = useText();
  const { time } = useFormat();
  const may = useMay();
  const now = useNow();
  const next = soonAt(useRead(nextRoute, {}).data, tableId, now);
  const tables = useRead('GET /api/v1/hall/tables', {}).data?.tables;
  if (!next) return null;
  const isInPlay = tables?.some(({ id, session_id }) => id === tableId && session_id);

  const checkIn = async () => {
    await send('POST /api/v1/bookings/{booking_id}/check-in', { booking_id: next.id });
    announce(t.hall.done.started(next.table));
  };

  return (
    <div className="hall-bar" data-tone="warning">
      <strong>
        <Link href={`~/bookings?day=${next.day}&booking=${next.id}`}>
          {t.booking.booked(`${time(next.starts_at)}–${time(next.ends_at)}`)} · {next.name}
        </Link>
      </strong>
      {may.write && !isInPlay && isDue(next, now) && (
        <Action look="primary" does={checkIn}>
          {t.booking.checkIn}
        </Action>
      )}
    </div>
  );
}
