import type { tournament } from '@api';
import { useLive } from '../../api/read';
import { useText } from '../../text';
import { Card } from '../../ui/layout';
import { useNow } from '../../ui/useNow';
import { isOver } from '../direction/stage';
import { useEntryWords } from '../direction/useEntryWords';
import { MyTournament } from './MyTournament';

/** A result stays on the first screen for the rest of its night. */
const freshMs = 12 * 3_600_000;

function isCurrent({ tournament, player }: tournament.Result, now: number) {
  if (player.due > 0 || player.owed_back > 0) return true;
  if (player.status === 'unregistered') return false;
  return !isOver(tournament) || now - Date.parse(tournament.ended_at ?? '') < freshMs;
}

function Offered({ tournament }: { tournament: tournament.Summary }) {
  return (
    <li className="item">
      <div>
        <strong>{tournament.name}</strong>
        <p className="muted">{useEntryWords(tournament)}</p>
      </div>
    </li>
  );
}

/** The player's tournaments of tonight, and the others that they could enter. Often nothing. */
export function MyTournaments() {
  const t = useText().direction.me;
  const now = useNow(60_000);
  const results = useLive('GET /api/v1/me/tournaments', { limit: 10 }).data?.results;
  const all = useLive('GET /api/v1/clocks', {}).data?.tournaments ?? [];
  if (!results) return null;

  const mine = results.filter((result) => isCurrent(result, now));
  const others = all.filter(
    ({ id, registration }) => registration.open && !mine.some((one) => one.tournament.id === id),
  );
  return (
    <>
      {mine.map((result) => (
        <MyTournament key={result.tournament.id} {...result} />
      ))}
      {others.length > 0 && (
        <Card title={t.tournaments}>
          <ul className="list">
            {others.map((one) => (
              <Offered key={one.id} tournament={one} />
            ))}
          </ul>
          <p className="muted">{t.enterAtDesk}</p>
        </Card>
      )}
    </>
  );
}
