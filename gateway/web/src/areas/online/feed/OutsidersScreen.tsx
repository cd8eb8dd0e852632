import type { feed } from '@api';
import { useState } from 'react';
import { Link } from 'wouter';
import { usePages } from '../../../api/pages';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { TextField } from '../../../ui/fields';
import { Listed } from '../../../ui/Loaded';
import { useMay } from '../../staff/caller';
import { useWords } from '../words';
import { FeedPage } from './FeedPage';
import { EraseDialog, LinkDialog } from './outsiderDialogs';

function Outsider(props: { feed_id: string; player: feed.OutsiderView }) {
  const { privacy } = useText().players;
  const words = useWords().players;
  const may = useMay();
  const { name, external_id, member_id, member, erased } = props.player;
  if (erased) return <li className="item muted">{privacy.erasedName}</li>;
  return (
    <li className="item" aria-label={name}>
      <div>
        <strong>{name}</strong>
        <p className="muted">
          {external_id && `${words.externalId(external_id)} · `}
          {member_id ? (
            <Link className="opens" href={`/players/${member_id}`}>
              {member}
            </Link>
          ) : (
            words.notLinked
          )}
        </p>
      </div>
      {may.manage && (
        <>
          <DialogButton dialog={(close) => <LinkDialog {...props} onClose={close} />}>
            {words.link}
          </DialogButton>
          <DialogButton look="quiet" dialog={(close) => <EraseDialog {...props} onClose={close} />}>
            {privacy.erase}
          </DialogButton>
        </>
      )}
    </li>
  );
}

function Outsiders({ feed_id }: { feed_id: string }) {
  const words = useWords().players;
  const [name, setName] = useState('');
  const pages = usePages(
    'GET /api/v1/feeds/{feed_id}/players',
    { feed_id, name: name.trim() || undefined },
    { cursor: 'after', steady: true },
  );
  return (
    <>
      <TextField label={words.search} type="search" value={name} onChange={setName} />
      <Listed pages={pages} items={(page) => page.players} empty={words.none}>
        {(players) => (
          <ul className="card list">
            {players.map((player) => (
              <Outsider key={player.id} feed_id={feed_id} player={player} />
            ))}
          </ul>
        )}
      </Listed>
    </>
  );
}

export function OutsidersScreen({ params }: { params: { id: string } }) {
  return <FeedPage id={params.id}>{({ id }) => <Outsiders feed_id={id} />}</FeedPage>;
}
