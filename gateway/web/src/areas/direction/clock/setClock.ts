import type { formats, tournament } from '@api';
import { act } from '../../../ui/act';

type Change = Omit<tournament.SetClock, 'tournament_id'>;

export const setClock = (
  tournament_id: string,
  change: Change,
  done: string | ((after: tournament.TournamentView) => string),
) => act('POST /api/v1/tournaments/{tournament_id}/clock', { tournament_id, ...change }, done);

/** The level that a step is, or that it follows if it is a break. */
export const levelAt = (steps: formats.Step[], step: number) =>
  steps.slice(0, step + 1).filter(({ is_break }) => !is_break).length;
