import type { players } from '@api';
import { useState } from 'react';
import { sendOnce } from '../../api/send';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Card } from '../../ui/layout';
import { announce } from '../../ui/toasts';
import { useCaller } from '../staff/caller';
import { IssuedLink, linkOf } from '../staff/IssuedLink';

/** Lets a player's phone into their app, and out again. */
export function AppAccess({ player }: { player: players.PlayerView }) {
  const t = useText();
  const { app } = t.players;
  const { chain } = useCaller();
  const [link, setLink] = useState<{ url: string; hint: string }>();
  const request = { player_id: player.id };

  async function issue() {
    const issued = await sendOnce('POST /api/v1/players/{player_id}/links', request);
    setLink({ url: linkOf(issued), hint: app.linkHint });
  }

  async function issueAtCore(chain: string) {
    const issued = await sendOnce('POST /api/v1/players/{player_id}/core-links', request);
    setLink({ url: linkOf(issued), hint: t.chain.linkHint(chain) });
  }

  async function signOut() {
    await sendOnce('DELETE /api/v1/players/{player_id}/links', request);
    announce(app.signedOut(player.name));
  }

  return (
    <Card title={app.title}>
      <p className="muted">{app.hint}</p>
      <div className="row">
        <Button icon="share" onPress={issue}>
          {app.link}
        </Button>
        {chain && (
          <Button icon="globe" onPress={() => issueAtCore(chain)}>
            {t.chain.link}
          </Button>
        )}
        <Button look="danger" onPress={signOut}>
          {app.signOut}
        </Button>
      </div>
      {link && (
        <Dialog title={app.linkFor(player.name)} onClose={() => setLink(undefined)}>
          <p className="muted">{link.hint}</p>
          <IssuedLink link={link.url} />
        </Dialog>
      )}
    </Card>
  );
}
