import type { cash } from '@api';
import { Link, useSearchParams } from 'wouter';
import { usePages } from '../../../api/pages';
import { useRead } from '../../../api/read';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { ChoiceField, optionsOf } from '../../../ui/fields';
import { Money } from '../../../ui/figures';
import { Page } from '../../../ui/layout';
import { Listed } from '../../../ui/Loaded';
import { PlayerPicker } from '../../players/PlayerPicker';
import { Length, StateBadge } from './state';

function SessionRow({ session }: { session: cash.SessionView }) {
  const t = useText();
  const format = useFormat();
  const { id, name, table_number, seat_number, game, started_at, buyin_total } = session;
  return (
    <Link href={`/sessions/${id}`} className="item">
      <div>
        <strong>{name}</strong> <StateBadge session={session} />
        <p className="muted">
          {t.floor.place(table_number, seat_number)} · {game} · {format.moment(started_at)} ·{' '}
          <Length session={session} />
        </p>
      </div>
      <div className="item-figures">
        {buyin_total > 0 && <Money amount={buyin_total} />}
        {session.cashout_amount !== null && (
          <small className="muted">
            {t.floor.sessions.outFor(format.money(session.cashout_amount))}
          </small>
        )}
      </div>
    </Link>
  );
}

function PlayerFilter({ playerId, onClear }: { playerId: string; onClear: () => void }) {
  const t = useText();
  const player = useRead('GET /api/v1/players/{player_id}', { player_id: playerId }).data;
  return (
    <Button icon="close" onPress={onClear}>
      {t.audit.about(player?.name ?? '…')}
    </Button>
  );
}

/** The filters live in the address, so that a player's page can link to their sessions. */
export function SessionsScreen() {
  const t = useText();
  const [search, setSearch] = useSearchParams();
  const player_id = search.get('player');
  const active = !player_id && search.get('show') !== 'recent';
  const request = { player_id, active };
  const pages = usePages('GET /api/v1/cash/sessions', request, { cursor: 'before', live: request });
  const show = (filters: Record<string, string>) => setSearch(filters, { replace: true });

  return (
    <Page
      title={t.floor.sessions.title}
      actions={
        player_id ? (
          <PlayerFilter playerId={player_id} onClear={() => show({})} />
        ) : (
          <ChoiceField
            hideLabel
            label={t.audit.filters}
            value={active ? 'active' : 'recent'}
            options={optionsOf(t.floor.sessions.views)}
            onChange={(view) => show({ show: view })}
          />
        )
      }
    >
      <PlayerPicker label={t.players.player} onPick={({ id }) => show({ player: id })} />
      <Listed pages={pages} items={(page) => page.sessions} empty={t.floor.sessions.none}>
        {(sessions) => (
          <ol className="card list">
            {sessions.map((session) => (
              <li key={session.id}>
                <SessionRow session={session} />
              </li>
            ))}
          </ol>
        )}
      </Listed>
    </Page>
  );
}
