import type { cash } from '@api';
import { Link } from 'wouter';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Card } from '../../../ui/layout';
import { useRoom } from '../Room';
import { isOpenTo } from '../tables';
import { pathToMove } from './move';

interface Props {
  shown: cash.TableView;
  from: cash.SeatView;
  onCancel: () => void;
}

/** Says who is being moved, and leads to the other tables that have a seat for them, its game first. */
export function MoveBar({ shown, from, onCancel }: Props) {
  const t = useText();
  const withRoom = useRoom().tables.filter(
    ({ status, seats }) => status === 'open' && seats.some((s) => isOpenTo(s, from.player_id)),
  );
  const others = withRoom
    .filter(({ id }) => id !== shown.id)
    .sort((a, b) => Number(b.game === shown.game) - Number(a.game === shown.game));
  return (
    <Card
      title={t.floor.seats.tapSeatFor(from.name ?? t.common.unknown)}
      actions={<Button onPress={onCancel}>{t.floor.cancel}</Button>}
    >
      {withRoom.length === 0 && <p className="muted">{t.refusals.no_free_seat}</p>}
      {others.length > 0 && (
        <div className="row other-tables">
          {others.map(({ id, table_number, game }) => (
            <Link key={id} href={pathToMove(from, id)} replace className="button">
              {t.floor.tables.name(table_number)} <small className="muted">{game}</small>
            </Link>
          ))}
        </div>
      )}
    </Card>
  );
}
