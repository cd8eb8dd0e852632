import type { players } from '@api';
import { useState } from 'react';
import { send } from '../../api/send';
import { useText } from '../../text';
import { FormDialog } from '../../ui/Form';
import { Card } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { announce } from '../../ui/toasts';
import { hintOf } from './hint';
import { PlayerPicker } from './PlayerPicker';

/** Folds a duplicate into this player. A merge has no undo, so this is the one place that asks. */
export function Duplicates({ player }: { player: players.PlayerView }) {
  const t = useText();
  const [duplicate, setDuplicate] = useState<players.PlayerView>();

  async function merge({ id, name }: players.PlayerView) {
    await send('POST /api/v1/players/{player_id}/merge', {
      player_id: player.id,
      duplicate_id: id,
    });
    announce(t.players.merged(name, player.name));
  }

  return (
    <Card title={t.players.duplicates}>
      <PlayerPicker label={t.players.pickDuplicate} except={[player.id]} onPick={setDuplicate} />
      {duplicate && (
        <FormDialog
          title={t.players.mergeTitle(duplicate.name, player.name)}
          submit={t.players.merge}
          onSubmit={() => merge(duplicate)}
          onClose={() => setDuplicate(undefined)}
        >
          <p>
            <strong>{duplicate.name}</strong> <span className="muted">{hintOf(duplicate)}</span>
          </p>
          <Notice tone="warning">{t.players.mergeWarning(player.name)}</Notice>
        </FormDialog>
      )}
    </Card>
  );
}
