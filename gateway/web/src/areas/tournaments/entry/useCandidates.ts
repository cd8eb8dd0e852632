import type { tournament } from '@api';
import { useRead, type Reading } from '../../../api/read';
import { hintOf } from '../../players/hint';
import { useTournament } from '../useTournament';

export interface Candidate extends tournament.Named {
  hint?: string;
  /** Null for someone who has never entered, and undefined until that is known. */
  last_entered_at?: string | null;
  isIn?: boolean;
}

const mostFound = 9;

/** Those whom a search finds, or the regulars when there is no search. */
export function useCandidates(q: string | undefined): Reading<Candidate[]> {
  const steady = { steady: true };
  const found = useRead('GET /api/v1/players', { q, limit: mostFound }, steady);
  const player_ids = (q && found.data?.players.map(({ id }) => id).join(',')) || undefined;
  const regulars = useRead('GET /api/v1/regulars', { player_ids });
  const remaining = useRead('GET /api/v1/tournaments/{tournament_id}', {
    tournament_id: useTournament().id,
    among: 'remaining',
    q,
    limit: q ? 100 : 0,
  });
  if (!q) return { data: regulars.data?.players, error: regulars.error };

  const data = found.data?.players.map((player) => {
    const isThem = ({ player_id }: tournament.Named) => player_id === player.id;
    return {
      player_id: player.id,
      name: player.name,
      hint: hintOf(player),
      last_entered_at: regulars.data?.players.find(isThem)?.last_entered_at,
      isIn: remaining.data?.players.some(isThem),
    };
  });
  return { data, error: found.error };
}
