import type { tournament } from '@api';
import { useText } from '../../../text';
import { undo } from '../../../ui/act';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { announce } from '../../../ui/toasts';
import { MoveList } from '../../tournaments/MoveList';

interface Props {
  moves: tournament.MoveView[];
  /** What to undo. The toast that offers it is out of reach behind the dialog. */
  action?: number | null;
  onClose: () => void;
}

const byOldSeat = ({ from: a }: tournament.MoveView, { from: b }: tournament.MoveView) =>
  (a?.table_number ?? 0) - (b?.table_number ?? 0) || (a?.seat ?? 0) - (b?.seat ?? 0);

/** Who moves where, in the order that the director walks round the table. */
export function MovesDialog({ moves, action, onClose }: Props) {
  const t = useText();

  async function takeBack(action: number) {
    // A refusal is told in a toast, which the dialog would hide.
    onClose();
    await undo(action);
    announce(t.common.undone);
  }

  return (
    <Dialog title={t.tournaments.seats.moves} onClose={onClose}>
      <MoveList moves={[...moves].sort(byOldSeat)} />
      <div className="form-buttons">
        {typeof action === 'number' && (
          <Button icon="undo" onPress={() => takeBack(action)}>
            {t.common.undo}
          </Button>
        )}
        <Button look="primary" onPress={onClose}>
          {t.direction.tables.told}
        </Button>
      </div>
    </Dialog>
  );
}
