import type { players } from '@api';
import { useState } from 'react';
import { send } from '../../api/send';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { TextField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { Card } from '../../ui/layout';
import { announce } from '../../ui/toasts';
import { useMay } from '../staff/caller';

const link = (request: players.LinkExternalId) =>
  send('POST /api/v1/players/{player_id}/external-ids', request);

function LinkDialog({ playerId, onClose }: { playerId: string; onClose: () => void }) {
  const t = useText();
  const [system, setSystem] = useState('pokernow');
  const [id, setId] = useState('');
  return (
    <FormDialog
      title={t.players.linkId}
      submit={t.common.save}
      onSubmit={() => link({ player_id: playerId, system, external_id: id })}
      onClose={onClose}
    >
      <TextField label={t.fields.external_id} required value={id} onChange={setId} />
      <TextField label={t.fields.system} required value={system} onChange={setSystem} />
    </FormDialog>
  );
}

/** What other systems call a player, by which imports know them again. */
export function OutsideIds({ player }: { player: players.PlayerView }) {
  const t = useText();
  const may = useMay();

  async function unlink(outside: players.ExternalIdView) {
    const request = { player_id: player.id, ...outside };
    await send('DELETE /api/v1/players/{player_id}/external-ids', request);
    announce(t.players.unlinked(outside.system), () => link(request));
  }

  const add = (
    <DialogButton
      look="quiet"
      icon="plus"
      label={t.players.linkId}
      dialog={(close) => <LinkDialog playerId={player.id} onClose={close} />}
    />
  );
  return (
    <Card title={t.players.outsideIds} actions={may.write && add}>
      {player.external_ids.length === 0 ? (
        <p className="muted">{t.players.noOutsideIds}</p>
      ) : (
        <ul className="list">
          {player.external_ids.map((outside) => (
            <li key={`${outside.system} ${outside.external_id}`} className="item">
              <div>
                {outside.external_id}
                <p className="muted">{outside.system}</p>
              </div>
              {may.write && <Button onPress={() => unlink(outside)}>{t.common.remove}</Button>}
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
