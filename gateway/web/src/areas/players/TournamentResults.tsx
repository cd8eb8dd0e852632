import type { tournament } from '@api';
import { Link } from 'wouter';
import { usePages } from '../../api/pages';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Signed } from '../../ui/figures';
import { Card } from '../../ui/layout';
import { Listed } from '../../ui/Loaded';
import { facts } from '../offers/words';

function Result({ result: { tournament, player } }: { result: tournament.Result }) {
  const t = useText();
  const words = t.formats.results;
  const { money, moment } = useFormat();
  const when = tournament.started_at ?? tournament.starts_at;
  const isCancelled = tournament.status === 'cancelled';

  function outcome() {
    if (isCancelled) return t.tournaments.frame.statuses.cancelled;
    if (player.place !== null) return t.tournaments.place(player.place, player.tied);
    if (player.seat) return words.seat(player.seat.table_number, player.seat.seat);
    return player.status === 'unregistered' ? words.unregistered : words.entered;
  }

  return (
    <li>
      <Link href={`/tournaments/${tournament.id}/players/${player.player_id}`} className="item">
        <div>
          <strong>{tournament.name}</strong>
          <p className="muted">
            {facts(
              when && moment(when),
              outcome(),
              !isCancelled && t.formats.list.entries(tournament.entries),
              player.points > 0 && words.points(player.points),
            )}
          </p>
        </div>
        <span className="item-figures">
          <Signed amount={player.net} />
          {player.due > 0 && <small>{words.due(money(player.due))}</small>}
          {player.owed_back > 0 && (
            <small className="loss">{words.owesBack(money(player.owed_back))}</small>
          )}
        </span>
      </Link>
    </li>
  );
}

/** A player's tournaments, newest first. Left out for someone who has entered none. */
export function TournamentResults({ playerId }: { playerId: string }) {
  const { formats } = useText();
  const request = { player_id: playerId, limit: 5 };
  const pages = usePages('GET /api/v1/players/{player_id}/tournaments', request, {
    cursor: 'before',
  });
  if (!pages.error && !pages.more && !pages.data?.[0]?.results.length) return null;
  return (
    <Card title={formats.title}>
      <Listed pages={pages} items={(page) => page.results} empty={formats.none}>
        {(results) => (
          <ul className="list">
            {results.map((result) => (
              <Result key={result.tournament.id} result={result} />
            ))}
          </ul>
        )}
      </Listed>
    </Card>
  );
}
