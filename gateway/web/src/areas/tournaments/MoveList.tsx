import type { tournament } from '@api';
import { useWords } from './entrants';

/** Who goes where. */
export function MoveList({ moves }: { moves: tournament.MoveView[] }) {
  const write = useWords();
  return (
    <ul className="new-seats">
      {moves.map(({ player_id, name, from, to }) => (
        <li key={player_id}>
          <strong>{name}</strong>
          <span>
            {from && <span className="muted">{write.seat(from)} → </span>}
            {write.seat(to)}
          </span>
        </li>
      ))}
    </ul>
  );
}
