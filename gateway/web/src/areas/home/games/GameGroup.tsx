import type { home } from '@api';
import { Link } from 'wouter';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Badge, Money } from '../../../ui/figures';
import { StatusBadge } from './GameCaption';

function GameLink({ game, by }: { game: home.GameSummary; by: home.Grouping }) {
  const t = useText();
  const format = useFormat();
  const when = by === 'night' ? format.time(game.started_at) : format.day(game.night);
  return (
    <Link href={`/games/${game.id}`} className="item">
      <div>
        <strong>{game.name}</strong>
        <p className="muted">
          {when} · {t.games.playerCount(game.player_count)}
        </p>
      </div>
      <div className="item-figures">
        <Money amount={game.chips_taken} />
        {game.status === 'open' && <StatusBadge status={game.status} />}
        {game.chip_difference ? (
          <Badge tone="warning">{t.games.chipsOff(format.signed(game.chip_difference))}</Badge>
        ) : null}
      </div>
    </Link>
  );
}

export function GameGroup({ group, by }: { group: home.GameGroup; by: home.Grouping }) {
  const format = useFormat();
  const headings = {
    night: format.longDay(group.first_day),
    week: format.days(group.first_day, group.last_day),
    month: format.month(group.first_day),
  };
  return (
    <section className="group">
      <h2>{headings[by]}</h2>
      <ul className="card list">
        {group.sessions.map((game) => (
          <li key={game.id}>
            <GameLink game={game} by={by} />
          </li>
        ))}
      </ul>
    </section>
  );
}
