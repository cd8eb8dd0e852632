import type { office } from '@api';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { cache } from '../../api/cache';
import { send, sendOnce } from '../../api/send';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { DialogButton } from '../../ui/DialogButton';
import { CheckField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { useWords } from '../chain/words';
import { IssuedLink, linkOf } from '../staff/IssuedLink';

/** Nobody can take an erasure back, so it asks for a confirmation. */
function EraseDialog({ player, onClose }: { player: office.PlayerView; onClose: () => void }) {
  const words = useText().players.privacy;
  const { everywhere } = useWords().erasures;
  const [confirmed, setConfirmed] = useState(false);
  const [, go] = useLocation();

  async function erase() {
    await send('POST /api/v1/office/players/{player_id}/erase', { player_id: player.id });
    // Screens that were left would show the name once more while they read afresh.
    cache.removeQueries({ queryKey: ['read'], type: 'inactive' });
    go('/erasures');
  }

  return (
    <FormDialog
      title={words.eraseTitle(player.name)}
      submit={words.eraseForGood}
      onSubmit={confirmed ? erase : null}
      onClose={onClose}
    >
      <Notice tone="warning">{words.warning}</Notice>
      <p>{everywhere}</p>
      <p className="muted">{words.reach}</p>
      <CheckField label={words.confirm} value={confirmed} onChange={setConfirmed} />
    </FormDialog>
  );
}

export function PlayerButtons({ player }: { player: office.PlayerView }) {
  const { app, privacy } = useText().players;
  const [link, setLink] = useState<string>();

  async function issue() {
    const request = { player_id: player.id };
    setLink(linkOf(await sendOnce('POST /api/v1/office/players/{player_id}/links', request)));
  }

  return (
    <>
      <Button icon="share" onPress={issue}>
        {app.link}
      </Button>
      <DialogButton
        look="danger"
        dialog={(close) => <EraseDialog player={player} onClose={close} />}
      >
        {privacy.erase}
      </DialogButton>
      {link && (
        <Dialog title={app.linkFor(player.name)} onClose={() => setLink(undefined)}>
          <p className="muted">{app.linkHint}</p>
          <IssuedLink link={link} />
        </Dialog>
      )}
    </>
  );
}
