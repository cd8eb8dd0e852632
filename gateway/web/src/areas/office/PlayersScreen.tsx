import { useState } from 'react';
import { Link } from 'wouter';
import { useRead } from '../../api/read';
import { useText } from '../../text';
import { TextField } from '../../ui/fields';
import { Page } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/Notice';
import { useWords } from '../chain/words';
import { facts } from '../offers/words';

export function PlayersScreen() {
  const t = useText();
  const words = useWords().players;
  const [text, setText] = useState('');
  const q = text.trim() || undefined;
  const reading = useRead('GET /api/v1/office/players', { q, limit: 50 }, { steady: true });
  return (
    <Page title={t.players.title}>
      <TextField
        label={t.players.search}
        type="search"
        placeholder={words.hint}
        maxLength={100}
        value={text}
        onChange={setText}
      />
      <Loaded reading={reading}>
        {({ players }) =>
          players.length === 0 ? (
            <Empty>{q ? t.players.noMatch : words.none}</Empty>
          ) : (
            <ul className="card list">
              {players.map(({ id, name, erased, phone, email, home }) => (
                <li key={id}>
                  <Link href={`/players/${id}`} className="item">
                    <div>
                      <strong>{erased ? t.players.privacy.erasedName : name}</strong>
                      <p className="muted">{facts(phone, email)}</p>
                    </div>
                    <span className="muted">{home}</span>
                  </Link>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Page>
  );
}
