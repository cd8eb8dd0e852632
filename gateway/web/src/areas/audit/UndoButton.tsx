import type { audit } from '@api';
import { scope } from '../../api/call';
import { useText } from '../../text';
import { undo } from '../../ui/act';
import { Button } from '../../ui/Button';
import { announce } from '../../ui/toasts';
import { useMay } from '../staff/caller';

/** Takes back the whole command that an event was part of. Nothing, where that cannot be asked. */
export function UndoButton({ event }: { event: audit.Event }) {
  const t = useText();
  if (!useMay().write || !event.undoable || event.venue_id !== scope.venue) return null;
  return (
    <Button icon="undo" onPress={() => undo(event.command).then(() => announce(t.common.undone))}>
      {t.common.undo}
    </Button>
  );
}
