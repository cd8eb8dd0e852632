import type { tournament } from '@api';

/** The cash that a hand won for each of its hitmen, in the order that they were named. */
export function bountiesWon(victims: tournament.KnockoutView[]) {
  const won = new Map<string, tournament.Named & { cash: number }>();
  for (const { player_id, name, cash } of victims.flatMap(({ awards }) => awards)) {
    won.set(player_id, { player_id, name, cash: cash + (won.get(player_id)?.cash ?? 0) });
  }
  return [...won.values()].filter(({ cash }) => cash > 0);
}
