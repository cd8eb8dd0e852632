import type { tournament } from '@api';
import { createContext, useContext } from 'react';

export const TournamentContext = createContext<tournament.TournamentView | null>(null);

/** The tournament as it stands, without its players. */
export function useTournament(): tournament.TournamentView {
  const tournament = useContext(TournamentContext);
  if (!tournament) throw new Error('The tournament is known only inside <TournamentPage>');
  return tournament;
}
