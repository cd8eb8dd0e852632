import { useDryRun } from '../../../api/dryRun';
import { isRefused } from '../../../api/failures';
import { useMay } from '../../staff/caller';
import { useTournament } from '../useTournament';

export const enter = 'POST /api/v1/tournaments/{tournament_id}/entries';

/**
 * The ticket that a player would get. Where a rule stands in the way and the caller may set it
 * aside, `objection` is its refusal, and the ticket is the one that an override would give.
 */
export function usePreview(player_id: string) {
  const may = useMay();
  const request = { tournament_id: useTournament().id, player_id };
  const plain = useDryRun(enter, request);
  const canOverride =
    may.manage &&
    (isRefused(plain.error, 'registration_closed') || isRefused(plain.error, 'player_barred'));
  const overridden = useDryRun(enter, canOverride ? { ...request, override_reason: '?' } : null);
  return canOverride
    ? { preview: overridden, objection: plain.error }
    : { preview: plain, objection: null };
}
