import type { home } from '@api';

/** The amounts this game most often takes, commonest first. Of two as common, the later wins. */
export function usualAmounts(movements: Pick<home.Movement, 'amount'>[]): number[] {
  const times = new Map<number, number>();
  for (const { amount } of [...movements].reverse())
    times.set(amount, (times.get(amount) ?? 0) + 1);
  return [...times]
    .sort(([, a], [, b]) => b - a)
    .slice(0, 4)
    .map(([amount]) => amount);
}
