import type { tournament } from '@api';
import { send } from '../../../api/send';
import { announce } from '../../../ui/toasts';

export type Change = Omit<tournament.ChangeTournament, 'tournament_id'>;

export interface SetupProps {
  tournament: tournament.TournamentView;
}

/** Changes a tournament, and says so in a toast whose Undo sends `back`. */
export async function change(tournament_id: string, to: Change, done: string, back?: Change) {
  const put = (fields: Change) =>
    send('PUT /api/v1/tournaments/{tournament_id}', { tournament_id, ...fields });
  await put(to);
  announce(done, back && (() => put(back)));
}
