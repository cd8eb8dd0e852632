import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import type { Moving } from './useMoving';

/** Says who has been picked up, and stays in sight while the director scrolls to their new table. */
export function Mover({ moving: { picked, pick, move } }: { moving: Moving }) {
  const { direction, common } = useText();
  const t = direction.tables;
  if (!picked) return null;
  const { player_id, name } = picked;
  return (
    <div className="toaster">
      <div className="toast" role="group" aria-label={t.moving(name)}>
        <span>{t.moving(name)}</span>
        <Button onPress={() => move(player_id)}>{t.drawSeat}</Button>
        <Button look="quiet" icon="close" label={common.close} onPress={() => pick(player_id)} />
      </div>
    </div>
  );
}
