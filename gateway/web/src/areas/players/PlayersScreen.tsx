import type { players } from '@api';
import { useState, type KeyboardEvent } from 'react';
import { Link, useLocation } from 'wouter';
import { usePages } from '../../api/pages';
import { read } from '../../api/read';
import { send } from '../../api/send';
import { useText } from '../../text';
import { DialogButton } from '../../ui/DialogButton';
import { TextField } from '../../ui/fields';
import { Page } from '../../ui/layout';
import { Listed } from '../../ui/Loaded';
import { complain } from '../../ui/toasts';
import { useMay } from '../staff/caller';
import { DetailsDialog } from './DetailsDialog';
import { hintOf } from './hint';

function RegisterButton() {
  const t = useText();
  const [, go] = useLocation();

  async function register({ name, nickname, email, phone }: players.RegisterPlayer) {
    const details = {
      name,
      nickname: nickname || undefined,
      email: email || undefined,
      phone: phone || undefined,
    };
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
  const [, go] = useLocation();
  const [text, setText] = useState('');
  const q = text.trim() || undefined;
  const pages = usePages(
    'GET /api/v1/players',
    { q, limit: 50 },
    { cursor: 'after', steady: true },
  );

  // A reader's Enter outruns the list, so it asks afresh.
  async function openOnlyMatch() {
    const [only, another] = (await read('GET /api/v1/players', { q, limit: 2 })).players;
    if (only && !another) go(`/players/${only.id}`);
  }

  function press({ key, nativeEvent, currentTarget }: KeyboardEvent<HTMLInputElement>) {
    if (key !== 'Enter' || nativeEvent.isComposing || !q) return;
    // The next card then takes the place of one that nobody holds.
    currentTarget.select();
    openOnlyMatch().catch(complain);
  }

  return (
    <Page title={t.players.title} actions={may.write && <RegisterButton />}>
      <TextField
        label={t.players.search}
        type="search"
        // A reader types wherever the focus is. On a touch screen it would raise the keyboard.
        autoFocus={matchMedia('(pointer: fine)').matches}
        placeholder={t.players.typeName}
        maxLength={100}
        value={text}
        onChange={setText}
        onKeyDown={press}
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
