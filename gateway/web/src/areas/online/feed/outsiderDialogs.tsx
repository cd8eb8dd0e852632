import type { feed } from '@api';
import { useState } from 'react';
import { cache } from '../../../api/cache';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { CheckField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { Notice } from '../../../ui/Notice';
import { announce } from '../../../ui/toasts';
import { PlayerPicker } from '../../players/PlayerPicker';
import { useWords } from '../words';

interface Props {
  feed_id: string;
  player: feed.OutsiderView;
  onClose: () => void;
}

export function LinkDialog({ feed_id, player, onClose }: Props) {
  const words = useWords().players;

  async function link(member_id: string | null) {
    const request = { feed_id, player_id: player.id, member_id };
    await send('PUT /api/v1/feeds/{feed_id}/players/{player_id}/link', request);
    announce(words.linked);
    onClose();
  }

  return (
    <Dialog title={words.linkTitle(player.name)} onClose={onClose}>
      <PlayerPicker label={words.ours} onPick={({ id }) => link(id)} />
      {player.member_id && <Button onPress={() => link(null)}>{words.unlink}</Button>}
    </Dialog>
  );
}

/** Nobody can take an erasure back, so it asks for a confirmation. */
export function EraseDialog({ feed_id, player, onClose }: Props) {
  const words = useText().players.privacy;
  const [confirmed, setConfirmed] = useState(false);

  async function erase() {
    const request = { feed_id, player_id: player.id };
    await send('POST /api/v1/feeds/{feed_id}/players/{player_id}/erase', request);
    // Screens that were left would show the name once more while they read afresh.
    cache.removeQueries({ queryKey: ['read'], type: 'inactive' });
    announce(words.erased);
  }

  return (
    <FormDialog
      title={words.eraseTitle(player.name)}
      submit={words.eraseForGood}
      onSubmit={confirmed ? erase : null}
      onClose={onClose}
    >
      <Notice tone="warning">{words.warning}</Notice>
      <CheckField label={words.confirm} value={confirmed} onChange={setConfirmed} />
    </FormDialog>
  );
}
