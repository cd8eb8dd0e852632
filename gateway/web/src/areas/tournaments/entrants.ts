import type { tournament } from '@api';
import { usePages } from '../../api/pages';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { useTournament } from './useTournament';

export type Entrant = tournament.EntrantView;

/** The most that a field for a stack takes. */
export const mostChips = 1e12;

export const entrantPath = (tournamentId: string, playerId: string) =>
  `/tournaments/${tournamentId}/players/${playerId}`;

export const byName = (a: Entrant, b: Entrant) => a.name.localeCompare(b.name);

/** Follows the tournament's players, in the order that they entered. */
export function useEntrants(among: tournament.Among | undefined, search = '', limit = 250) {
  const request = { tournament_id: useTournament().id, among, limit };
  return usePages(
    'GET /api/v1/tournaments/{tournament_id}',
    { ...request, q: search.trim() || undefined },
    // The socket leaves the search out, so that typing does not open one for each letter.
    { cursor: 'after', live: request, steady: true },
  );
}

/** How the desk writes seats, places, chips and lists of names. */
export function useWords() {
  const t = useText();
  const { number } = useFormat();
  return {
    seat: (seat: tournament.Seat | null) => seat && t.floor.place(seat.table_number, seat.seat),
    place: ({ place, tied }: Entrant) => (place === null ? null : t.tournaments.place(place, tied)),
    chips: (chips: number) => t.tournaments.chips(number(chips)),
    names: (people: { name: string }[]) =>
      people.map(({ name }) => name).join(t.failure.marks.comma),
  };
}

/** The parts of a line that are present, with dots between. */
export const dotted = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join(' · ');
