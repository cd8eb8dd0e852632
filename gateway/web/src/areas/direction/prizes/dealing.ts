import type { tournament } from '@api';
import { useDryRun } from '../../../api/dryRun';
import { isUnderWay } from '../stage';

/** The server's limits. */
const mostParties = 100;
export const mostForIcm = 20;

export const mayDeal = (tournament: tournament.TournamentView) =>
  isUnderWay(tournament) && !tournament.deal && tournament.remaining <= mostParties;

/** The ways that work the shares out, as against `custom`. */
export const formulas = ['icm', 'chip_chop', 'even'] as const;

/**
 * What each formula would give. Those that go by chips say nothing until `stacks` is known. This is
 * not the deal's own dry run, which an operator could not ask for without a manager.
 */
export function useShares(prizes: number[], stacks: number[] | null, left_to_play_for: number) {
  const route = 'POST /api/v1/deals/preview';
  const ask = (method: tournament.DealMethod, stacks: number[] | null) =>
    stacks && { method, stacks, prizes, left_to_play_for };
  const alike = prizes.map(() => 1);
  return {
    icm: useDryRun(route, ask('icm', prizes.length <= mostForIcm ? stacks : null)),
    chip_chop: useDryRun(route, ask('chip_chop', stacks)),
    even: useDryRun(route, ask('even', alike)),
  };
}

export type Shares = ReturnType<typeof useShares>;
