import type { tournament } from '@api';
import type { Bound } from '../fields/bindTo';

export interface EditorProps<T> extends Bound<T> {
  /** The tournament whose part it is. Absent in the library. */
  tournament?: tournament.TournamentView;
}

/** The most that an entry or an extra can buy. */
export const mostChips = 1_000_000_000;
export const usualChips = 20_000;
export const mostPlayers = 20_000;

/** The size of field to try blinds and prizes on. */
export function likelyField(tournament?: tournament.TournamentView): number {
  const known = Math.max(tournament?.entries ?? 0, tournament?.setup.expected_players ?? 0);
  return known < 2 ? 30 : known;
}
