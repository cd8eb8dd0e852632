import type { cash } from '@api';
import { useText } from '../../../text';
import { Elapsed } from '../../../ui/clocks';
import { useRoom } from '../Room';
import { HoldDialog } from '../seating/HoldDialog';
import { HoldStatus } from '../seating/HoldStatus';
import { PlayerDialog } from '../table/PlayerDialog';
import { Tappable } from '../Tappable';
import './attention.css';
import { Suggested } from './Suggested';

function Held({ name, hold }: { name: string | null; hold: cash.HoldView }) {
  const t = useText();
  return (
    <Tappable className="cue" dialog={(close) => <HoldDialog hold={hold} onClose={close} />}>
      <strong>{name}</strong>
      <small>{t.floor.place(hold.table_number, hold.seat)}</small>
      <HoldStatus hold={hold} />
    </Tappable>
  );
}

function Absent({ table, seat }: { table: cash.TableView; seat: cash.SeatView }) {
  const t = useText();
  return (
    <Tappable
      className="cue"
      data-tone="refused"
      dialog={(close) => <PlayerDialog table={table} seat={seat} onClose={close} />}
    >
      <strong>{seat.name}</strong>
      <small>{t.floor.place(table.table_number, seat.seat_number)}</small>
      <span className="hold-status">
        {seat.self_excluded ? t.floor.seats.selfExcluded : t.floor.seats.away}{' '}
        {seat.away_since && <Elapsed since={seat.away_since} />}
      </span>
    </Tappable>
  );
}

/** What is waiting on the floor manager. New calls join the end, so that none moves under a tap. */
export function Attention() {
  const t = useText();
  const { tables, suggestions } = useRoom();
  const seats = tables.flatMap((table) => table.seats.map((seat) => ({ table, seat })));
  const held = seats
    .flatMap(({ seat: { hold, player_id, name } }) =>
      hold && player_id ? [{ hold, player_id, name }] : [],
    )
    .sort((a, b) => Date.parse(a.hold.since) - Date.parse(b.hold.since));
  const absent = seats.filter(({ seat }) => seat.away_too_long || seat.self_excluded);
  if (held.length + absent.length + suggestions.length === 0) return null;

  return (
    <ul className="attention" aria-label={t.floor.board.attention}>
      {held.map(({ player_id, name, hold }) => (
        <li key={`${player_id} ${hold.table_id} ${hold.seat}`}>
          <Held name={name} hold={hold} />
        </li>
      ))}
      {absent.map(({ table, seat }) => (
        <li key={seat.session_id}>
          <Absent table={table} seat={seat} />
        </li>
      ))}
      {suggestions.map((suggestion) => (
        <li key={`${suggestion.table_id} ${suggestion.waitlist_id}`}>
          <Suggested suggestion={suggestion} />
        </li>
      ))}
    </ul>
  );
}
