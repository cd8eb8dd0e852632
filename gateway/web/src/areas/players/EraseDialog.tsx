import type { players } from '@api';
import { cache } from '../../api/cache';
import { send } from '../../api/send';
import { useText } from '../../text';
import { CheckField, TextField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { announce } from '../../ui/toasts';
import { useDraft } from '../../ui/useDraft';

interface Props {
  player: players.PlayerView;
  onClose: () => void;
}

/** Nobody can take an erasure back, so it asks for a confirmation. */
export function EraseDialog({ player, onClose }: Props) {
  const words = useText().players.privacy;
  const [{ reason, forfeit, confirmed }, bind] = useDraft({
    reason: '',
    forfeit: false,
    confirmed: false,
  });

  async function erase() {
    await send('POST /api/v1/players/{player_id}/erase', { player_id: player.id, reason, forfeit });
    // Screens that were left would show the name once more while they read afresh.
    cache.removeQueries({ queryKey: ['read'], type: 'inactive' });
    announce(words.erased);
  }

  return (
    <FormDialog
      title={words.eraseTitle(player.name)}
      submit={words.eraseForGood}
      onSubmit={confirmed && reason.trim() ? erase : null}
      onClose={onClose}
    >
      <Notice tone="warning">
        <p>{words.warning}</p>
      </Notice>
      <p className="muted">{words.reach}</p>
      <TextField label={words.reason} maxLength={200} {...bind('reason')} />
      <CheckField label={words.forfeit} {...bind('forfeit')} />
      <CheckField label={words.confirm} {...bind('confirmed')} />
    </FormDialog>
  );
}
