import type { tournament } from '@api';
import { useText } from '../../../text';
import { Dialog } from '../../../ui/Dialog';
import { Entry } from '../../till/receipts/Paper';
import { PrintButtons } from '../../till/receipts/PrintButtons';
import { byName } from '../../tournaments/entrants';

interface Props {
  /** The tournament's. */
  name: string;
  players: tournament.EntrantView[];
  onClose: () => void;
}

/** Everyone's seat by name, to pin up after a draw. */
export function SeatListDialog({ name, players, onClose }: Props) {
  const t = useText();
  const sheet = (
    <article className="paper stack">
      <h2>{name}</h2>
      <dl className="entries">
        {[...players].sort(byName).map(
          ({ player_id, name, seat }) =>
            seat && (
              <Entry key={player_id} label={name}>
                {t.lobby.place(seat.table_number, seat.seat)}
              </Entry>
            ),
        )}
      </dl>
    </article>
  );
  return (
    <Dialog title={t.direction.tables.seatList} onClose={onClose}>
      <div className="row">
        <PrintButtons paper={() => sheet} />
      </div>
      {sheet}
    </Dialog>
  );
}
