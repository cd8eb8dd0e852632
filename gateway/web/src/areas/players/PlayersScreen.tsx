import type { players } from '@api';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { usePages } from '../../api/pages';
import { send } from '../../api/send';
import { useText } from '../../text';
import { DialogButton } from '../../ui/DialogButton';
import { TextField } from '../../ui/fields';
import { Page } from '../../ui/layout';
import { Listed } from '../../ui/Loaded';
import { useMay } from '../staff/caller';
import { DetailsDialog } from './DetailsDialog';
import { hintOf } from './hint';

function RegisterButton() {
  const t = useText();
  const [, go] = useLocation();

  async function register({ name, email, phone }: players.RegisterPlayer) {
    const details = { name, email: email || undefined, phone: phone || undefined };
    const player = await send('POST /api/v1/players', details);
    go(`/players/${player.id}`);
  }

  return (
    <DialogButton
      look="primary"
      icon="plus"
      dialog={(close) => (
        <DetailsDialog title={t.players.newPlayer} onSave={register} onClose={close} />
      )}
    >
      {t.players.newPlayer}
    </DialogButton>
  );
}

export function PlayersScreen() {
  const t = useText();
  const may = useMay();
  const [text, setText] = useState('');
  const q = text.trim() || undefined;
  const pages = usePages(
    'GET /api/v1/players',
    { q, limit: 50 },
    { cursor: 'after', steady: true },
  );

  return (
    <Page title={t.players.title} actions={may.write && <RegisterButton />}>
      <TextField
        label={t.players.search}
        type="search"
        placeholder={t.players.typeName}
        maxLength={100}
        value={text}
        onChange={setText}
      />
      <Listed
        pages={pages}
        items={(page) => page.players}
        empty={q ? t.players.noMatch : t.players.none}
      >
        {(players) => (
          <ul className="card list">
            {players.map((player) => (
              <li key={player.id}>
                <Link href={`/players/${player.id}`} className="item">
                  <strong>{player.name}</strong>
                  <span className="muted">{hintOf(player)}</span>
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Listed>
    </Page>
  );
}
