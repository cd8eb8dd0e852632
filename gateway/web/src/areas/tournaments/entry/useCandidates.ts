import type { tournament } from '@api';
import { useRead, type Reading } from '../../../api/read';
import { hintOf } from '../../players/hint';
import type { Entrant } from '../entrants';
import { useTournament } from '../useTournament';

export interface Candidate extends tournament.Named {
  hint?: string;
  /** Null for someone who has never entered, and undefined until that is known. */
  last_entered_at?: string | null;
  /** Their part in this tournament, if they have one. */
  entrant?: Entrant;
}

const mostFound = 9;

/** Those whom a search finds, or the regulars when there is no search. */
export function useCandidates(q: string | undefined): Reading<Candidate[]> {
  const steady = { steady: true };
  const found = useRead('GET /api/v1/players', { q, limit: mostFound }, steady);
  const player_ids = (q && found.data?.players.map(({ id }) => id).join(',')) || undefined;
  const regulars = useRead('GET /api/v1/regulars', { player_ids });
  // The regulars leave out whoever is playing, so of the field only the busted can be among them.
  const field = useRead('GET /api/v1/tournaments/{tournament_id}', {
    tournament_id: useTournament().id,
    ...(q ? { q, limit: 100 } : { among: 'busted' }),
  });

  const candidate = (player_id: string, name: string, hint?: string): Candidate => {
    const isThem = (one: tournament.Named) => one.player_id === player_id;
    return {
      player_id,
      name,
      hint,
      last_entered_at: regulars.data?.players.find(isThem)?.last_entered_at,
      entrant: field.data?.players.find(isThem),
    };
  };

  if (!q) {
    const data = regulars.data?.players.map(({ player_id, name }) => candidate(player_id, name));
    return { data, error: regulars.error };
  }
  const data = found.data?.players.map((one) => candidate(one.id, one.name, hintOf(one)));
  return { data, error: found.error };
}
