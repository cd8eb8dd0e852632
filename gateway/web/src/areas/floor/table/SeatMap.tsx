import type { cash } from '@api';
import { Link } from 'wouter';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Oval } from '../../../ui/Oval';
import { complain } from '../../../ui/toasts';
import { timelineOf } from '../../audit/filters';
import { useMay } from '../../staff/caller';
import { useRoom } from '../Room';
import { HoldDialog } from '../seating/HoldDialog';
import { transfer } from '../seating/transfer';
import { chainOf, isOpenTo } from '../tables';
import { Tappable } from '../Tappable';
import { EmptySeatDialog } from './EmptySeatDialog';
import { useMove } from './move';
import { MoveBar } from './MoveBar';
import { PlayerDialog } from './PlayerDialog';
import { SeatFace } from './SeatFace';

function Felt({ table }: { table: cash.TableView }) {
  const t = useText();
  const format = useFormat();
  const chain = chainOf(table, useRoom().tables).map(({ table_number }) => table_number);
  const least = format.brief(table.min_buyin ?? 0);
  return (
    <div className="felt">
      <strong>{table.game}</strong>
      <p>
        {table.max_buyin === null ? `${least}+` : `${least} – ${format.brief(table.max_buyin)}`}
      </p>
      {table.straddle && <p>{t.floor.terms.straddle}</p>}
      {table.dealer_name && <p>{t.floor.tables.dealtBy(table.dealer_name)}</p>}
      {chain.length > 0 && <p>{[t.floor.holds.kinds.must_move, ...chain].join(' → ')}</p>}
    </div>
  );
}

function SeatDialog(props: { table: cash.TableView; seat: cash.SeatView; onClose: () => void }) {
  const { session_id, player_id, hold } = props.seat;
  if (session_id) return <PlayerDialog {...props} />;
  if (hold && player_id) return <HoldDialog hold={hold} onClose={props.onClose} />;
  return <EmptySeatDialog {...props} />;
}

export function SeatMap({ table }: { table: cash.TableView }) {
  const t = useText();
  const may = useMay();
  const move = useMove();
  const from = may.write ? move.from : undefined;

  const ordinary = (seat: cash.SeatView) => (
    <Tappable
      key={`${seat.seat_number} ${seat.player_id ?? ''} ${seat.session_id ?? ''}`}
      className="place"
      data-status={seat.status}
      dialog={(close) => <SeatDialog table={table} seat={seat} onClose={close} />}
    >
      <SeatFace seat={seat} />
    </Tappable>
  );

  /** For those who cannot act on a seat, it opens to how it came to be so. */
  const explained = (seat: cash.SeatView) => (
    <Link
      key={seat.seat_number}
      className="place"
      data-status={seat.status}
      href={timelineOf({ about: seat.session_id ?? seat.player_id ?? table.id })}
    >
      <SeatFace seat={seat} />
    </Link>
  );

  function destination(from: cash.SeatView, seat: cash.SeatView) {
    const where = t.floor.place(table.table_number, seat.seat_number);
    const moved = t.floor.seats.moved(from.name ?? t.common.unknown, where);
    return (
      <button
        key={seat.seat_number}
        type="button"
        className="place destination"
        data-status={seat.status}
        disabled={table.status !== 'open' || !isOpenTo(seat, from.player_id)}
        onClick={() => void transfer(from, seat, moved).then(move.end, complain)}
      >
        <SeatFace seat={seat} />
      </button>
    );
  }

  return (
    <>
      {from && <MoveBar shown={table} from={from} onCancel={move.end} />}
      <Oval label={t.floor.terms.seats} middle={<Felt table={table} />}>
        {table.seats.map((seat) =>
          from ? destination(from, seat) : (may.write ? ordinary : explained)(seat),
        )}
      </Oval>
    </>
  );
}
