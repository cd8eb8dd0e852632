import type { lobby } from '@api';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Badge } from '../../ui/figures';
import { Card } from '../../ui/layout';
import { Empty } from '../../ui/Notice';
import { join, useExcludedUntil } from './night';

interface Props {
  room: lobby.Lobby;
  night: lobby.MyNight;
}

function Joining({ room, night, game }: Props & { game: lobby.PublicGame }) {
  const t = useText().lobby;
  const excluded = useExcludedUntil();
  const isThisGame = ({ waitlist_id }: { waitlist_id: string }) => waitlist_id === game.waitlist_id;

  if (night.entries.filter(isThisGame).some(({ position }) => position !== null))
    return <Badge tone="good">{t.games.listed}</Badge>;
  if (room.tables.filter(isThisGame).some(({ id }) => id === night.session?.table_id))
    return <Badge tone="good">{t.games.playing}</Badge>;
  if (excluded) return null;
  return (
    <Button
      look="primary"
      label={t.list.joinGame(game.game)}
      onPress={() => join(game.waitlist_id)}
    >
      {t.list.join}
    </Button>
  );
}

export function Games({ room, night }: Props) {
  const t = useText().lobby;
  const { money } = useFormat();
  const jackpot = room.jackpot > 0 && (
    <span className="amount">
      {t.jackpot} {money(room.jackpot)}
    </span>
  );
  return (
    <Card title={t.games.title} actions={jackpot}>
      {room.games.length === 0 && <Empty>{t.games.none}</Empty>}
      <ul className="list">
        {room.games.map((game) => (
          <li key={game.waitlist_id} className="item" aria-label={game.game}>
            <div>
              <strong>{game.game}</strong> <span className="muted">{game.name}</span>
              <p className="muted">
                {game.tables > 0
                  ? `${t.tables(game.tables)} · ${t.seatsFree(game.free_seats)}`
                  : t.interestList}
                {game.waiting.length > 0 && ` · ${t.waiting(game.waiting.length)}`}
              </p>
            </div>
            <Joining room={room} night={night} game={game} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
