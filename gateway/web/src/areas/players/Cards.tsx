import type { players } from '@api';
import { useState } from 'react';
import { send } from '../../api/send';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { DialogButton } from '../../ui/DialogButton';
import { TextField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { Card } from '../../ui/layout';
import { QrCode } from '../../ui/QrCode';
import { announce } from '../../ui/toasts';
import { useMay } from '../staff/caller';

const issue = (player_id: string, number?: string) =>
  send('POST /api/v1/players/{player_id}/cards', { player_id, number });

function AddCardDialog({ playerId, onClose }: { playerId: string; onClose: () => void }) {
  const t = useText();
  const { cards } = t.wallets;
  const [number, setNumber] = useState('');

  // A reader types wherever the caret is, and must not add to the number that was refused.
  async function add() {
    setNumber('');
    await issue(playerId, number.trim());
  }

  return (
    <FormDialog
      title={cards.add}
      submit={t.common.save}
      onSubmit={number.trim() ? add : null}
      onClose={onClose}
    >
      <p className="muted">{cards.addHint}</p>
      <TextField label={cards.number} maxLength={100} value={number} onChange={setNumber} />
    </FormDialog>
  );
}

function CardRow({ playerId, card }: { playerId: string; card: players.CardView }) {
  const { cards } = useText().wallets;
  const may = useMay();
  const name = card.is_qr ? cards.code : cards.ending(card.number.slice(-4));

  // A code that was made here cannot be made again, so only a card's revoking has an undo.
  async function revoke() {
    const request = { player_id: playerId, card_id: card.id };
    await send('DELETE /api/v1/players/{player_id}/cards/{card_id}', request);
    announce(cards.revoked(name), card.is_qr ? undefined : () => issue(playerId, card.number));
  }

  return (
    <li className="item">
      <span>{name}</span>
      {may.write && <Button onPress={revoke}>{cards.revoke}</Button>}
    </li>
  );
}

/** What a member shows at the desk, to be found by. */
export function Cards({ player }: { player: players.PlayerView }) {
  const { cards } = useText().wallets;
  const may = useMay();
  const [showing, setShowing] = useState(false);
  const code = player.cards.find((card) => card.is_qr);

  async function show() {
    if (!code) await issue(player.id);
    setShowing(true);
  }

  return (
    <Card title={cards.title}>
      {player.cards.length === 0 ? (
        <p className="muted">{cards.none}</p>
      ) : (
        <ul className="list">
          {player.cards.map((card) => (
            <CardRow key={card.id} playerId={player.id} card={card} />
          ))}
        </ul>
      )}
      {may.write && (
        <div className="row">
          <DialogButton dialog={(close) => <AddCardDialog playerId={player.id} onClose={close} />}>
            {cards.add}
          </DialogButton>
          <Button onPress={show}>{code ? cards.showCode : cards.makeCode}</Button>
        </div>
      )}
      {showing && code && (
        <Dialog title={player.name} onClose={() => setShowing(false)}>
          <QrCode text={code.number} label={cards.code} />
        </Dialog>
      )}
    </Card>
  );
}
