import type { lobby } from '@api';
import { useText } from '../../text';
import { CalledTo } from './ListsSlide';
import { chunks } from './slides';
import { useTurns } from './useTurns';

const callsAtOnce = 3;
const secondsEach = 4;

/** Under every slide, since a call cannot wait for its list's turn. */
export function Calls({ games }: { games: lobby.PublicGame[] }) {
  const t = useText().lobby.tv;
  const calls = games
    .flatMap(({ waiting }) => waiting)
    .flatMap(({ name, called_to }) => (called_to === null ? [] : [{ name, table: called_to }]));
  const shown = useTurns(chunks(calls, callsAtOnce), secondsEach);
  if (!shown) return null;
  return (
    <section className="tv-calls" aria-label={t.called}>
      <strong>{t.called}</strong>
      <ul>
        {shown.map(({ name, table }, index) => (
          <li key={index} className="tv-called">
            <span className="tv-name">{name}</span>
            <CalledTo table={table} />
          </li>
        ))}
      </ul>
    </section>
  );
}
