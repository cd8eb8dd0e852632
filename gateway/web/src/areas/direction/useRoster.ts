import type { tournament } from '@api';
import { useEffect } from 'react';
import { usePages } from '../../api/pages';
import type { Reading } from '../../api/read';

/** All of a tournament's players, or all of one kind, however many pages they take. Live. */
export function useRoster(
  tournament_id: string,
  among?: tournament.Among,
): Reading<tournament.EntrantView[]> {
  const request = { tournament_id, among };
  const { data, error, more } = usePages('GET /api/v1/tournaments/{tournament_id}', request, {
    cursor: 'after',
    live: request,
  });
  // After every render, since reading the list again cancels the request for its next page.
  useEffect(() => {
    if (!error) void more?.();
  });
  return { data: more ? undefined : data?.flatMap(({ players }) => players), error };
}
