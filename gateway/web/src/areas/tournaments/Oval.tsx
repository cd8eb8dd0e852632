import type { tournament } from '@api';
import type { ReactNode } from 'react';
import { keptOnDevice } from '../../base/storage';
import { createStore, useStore } from '../../base/store';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Oval as Felt } from '../../ui/Oval';
import '../floor/table/table.css';
import './oval.css';

interface Props {
  table: Pick<tournament.TableView, 'table_number' | 'seats'>;
  /** Without it the seats are only shown. */
  onSeat?: (seat: tournament.SeatView) => void;
  /** Which seats can be tapped. All, unless told. */
  offers?: (seat: tournament.SeatView) => boolean;
  /** By seat number. */
  highlighted?: number | number[] | null;
  /** Written under the table's name. */
  middle?: ReactNode;
}

const kept = keptOnDevice('seats');
const listed = createStore(kept.read() === 'list');

function list(wanted: boolean) {
  kept.write(wanted ? 'list' : 'oval');
  listed.set(wanted);
}

/** A tournament table's seats, around an oval or in a list, as this device last chose. */
export function Oval({ table, onSeat, offers = () => true, highlighted, middle }: Props) {
  const t = useText();
  const { number } = useFormat();
  const isList = useStore(listed);
  const name = t.floor.tables.name(table.table_number);

  const seats = table.seats.map((seat) => (
    <button
      key={seat.seat}
      type="button"
      className="place"
      data-status={seat.player ? 'occupied' : 'empty'}
      aria-current={[highlighted].flat().includes(seat.seat) || undefined}
      disabled={!onSeat || !offers(seat)}
      onClick={() => onSeat?.(seat)}
    >
      <b>
        <span className="unseen">{t.floor.seats.word} </span>
        {seat.seat}
      </b>
      {seat.player && <strong>{seat.player.name}</strong>}
      <small>{seat.player ? number(seat.player.chips) : t.floor.seats.free}</small>
    </button>
  ));

  const caption = (
    <div className="felt">
      <strong>{name}</strong>
      {middle}
      <Button look="quiet" icon={isList ? 'oval' : 'queue'} onPress={() => list(!isList)}>
        {isList ? t.tournaments.seats.asOval : t.tournaments.seats.asList}
      </Button>
    </div>
  );

  return (
    <div className="tournament-seats" data-choosing={onSeat && true}>
      {isList ? (
        <>
          {caption}
          <ol className="seat-list" aria-label={name}>
            {seats.map((seat) => (
              <li key={seat.key}>{seat}</li>
            ))}
          </ol>
        </>
      ) : (
        <Felt label={name} middle={caption}>
          {seats}
        </Felt>
      )}
    </div>
  );
}
