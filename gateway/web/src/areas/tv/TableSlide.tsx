import type { lobby } from '@api';
import { useText } from '../../text';
import { Oval } from '../../ui/Oval';
import { useBuyInRange } from './buyInRange';

function Seat({ seat: { seat_number, status, name } }: { seat: lobby.PublicSeat }) {
  const t = useText().lobby.tv;
  return (
    <div className="tv-seat" data-status={status}>
      <small>
        {seat_number}
        {status === 'away' && ` · ${t.away}`}
      </small>
      <strong>{name ?? (status === 'reserved' ? t.reserved : t.free)}</strong>
    </div>
  );
}

export function TableSlide({ table, room }: { table: lobby.PublicTable; room: lobby.Lobby }) {
  const t = useText().lobby;
  const buyInRange = useBuyInRange();
  const waiting = room.games.find((game) => game.waitlist_id === table.waitlist_id)?.waiting ?? [];
  const felt = (
    <>
      <h2>{table.game}</h2>
      <p>{buyInRange([table])}</p>
      {table.status === 'breaking' && <p>{t.tv.breaking}</p>}
      {table.must_move_for !== null && <p>{t.tv.mustMoveFor(table.must_move_for)}</p>}
      {waiting.length > 0 && <p>{t.waiting(waiting.length)}</p>}
    </>
  );
  return (
    <div className="tv-table">
      <Oval label={t.table(table.table_number)} middle={felt}>
        {table.seats.map((seat) => (
          <Seat key={seat.seat_number} seat={seat} />
        ))}
      </Oval>
    </div>
  );
}
