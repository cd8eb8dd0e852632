import type { players } from '@api';
import { downloadExport } from '../../api/download';
import { usePast } from '../../api/past';
import { send } from '../../api/send';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { Card } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { announce } from '../../ui/toasts';
import { useMay } from '../staff/caller';
import { ReasonDialog } from '../till/ReasonDialog';
import { EraseDialog } from './EraseDialog';

interface Props {
  player: players.PlayerView;
}

const hold = (player_id: string, reason: string) =>
  send('POST /api/v1/players/{player_id}/legal-hold', { player_id, reason });
const lift = (player_id: string) =>
  send('DELETE /api/v1/players/{player_id}/legal-hold', { player_id });

export function PrivacyNotices({ player: { erased, legal_hold } }: Props) {
  const words = useText().players.privacy;
  if (erased) return <Notice tone="info">{words.erased}</Notice>;
  return legal_hold !== null && <Notice tone="info">{words.held(legal_hold)}</Notice>;
}

function HoldButton({ player: { id, legal_hold } }: Props) {
  const words = useText().players.privacy;

  async function place(reason: string) {
    await hold(id, reason);
    announce(words.placed, () => lift(id));
  }

  async function liftHold(reason: string) {
    await lift(id);
    announce(words.lifted, () => hold(id, reason));
  }

  if (legal_hold !== null)
    return <Button onPress={() => liftHold(legal_hold)}>{words.lift}</Button>;
  const dialog = (close: () => void) => (
    <ReasonDialog title={words.hold} submit={words.place} onSubmit={place} onClose={close}>
      <p className="muted">{words.holdHint}</p>
    </ReasonDialog>
  );
  return <DialogButton dialog={dialog}>{words.hold}</DialogButton>;
}

/** A person's rights over their data: to have a copy, and to be forgotten. */
export function Privacy({ player }: Props) {
  const words = useText().players.privacy;
  const [may, past] = [useMay(), usePast()];
  if (!may.oversee || past) return null;

  const download = () =>
    downloadExport(
      'GET /api/v1/exports/players/{player_id}',
      { player_id: player.id },
      `player_${player.id}.json`,
    );
  return (
    <Card title={words.title}>
      <p className="muted">{words.hint}</p>
      <div className="row">
        <Button icon="download" onPress={download}>
          {words.export}
        </Button>
        {may.manage && (
          <>
            <HoldButton player={player} />
            <DialogButton
              look="danger"
              disabled={player.legal_hold !== null}
              dialog={(close) => <EraseDialog player={player} onClose={close} />}
            >
              {words.erase}
            </DialogButton>
          </>
        )}
      </div>
    </Card>
  );
}
