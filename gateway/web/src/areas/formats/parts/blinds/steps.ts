import type { formats } from '@api';

export const mostSteps = 200;
export const largestBlind = 1_000_000_000_000;

export const firstLevel: formats.Step = {
  minutes: 20,
  is_break: false,
  small_blind: 100,
  big_blind: 200,
  ante: null,
};

export const usualBreak: formats.Step = {
  minutes: 10,
  is_break: true,
  small_blind: null,
  big_blind: null,
  ante: null,
};

export const breaksAreInside = ({ steps }: formats.Blinds) =>
  !steps[0]?.is_break && !steps.at(-1)?.is_break;

/** Each step with its level's number, and the minutes that have passed when it begins. */
export function timetable(steps: formats.Step[]) {
  let [level, minutes] = [0, 0];
  return steps.map((step, index) => {
    const begins = minutes;
    minutes += step.minutes;
    if (!step.is_break) level++;
    return { step, index, level, begins };
  });
}

/**
 * Changes the big blind, and with it an ante of the same size. While the big blind is empty such an
 * ante is 0, which tells it from no ante.
 */
export function withBigBlind(step: formats.Step, big_blind: number | null): formats.Step {
  const follows = step.ante === (step.big_blind ?? 0);
  return { ...step, big_blind, ante: follows ? (big_blind ?? 0) : step.ante };
}

/** Changes the small blind, and with it a big blind that was twice its size. */
export function withSmallBlind(step: formats.Step, small_blind: number | null): formats.Step {
  const twice = (blind: number | null) => blind && 2 * blind;
  const follows = step.big_blind === twice(step.small_blind);
  return { ...(follows ? withBigBlind(step, twice(small_blind)) : step), small_blind };
}

/** The least round number that is more than a quarter larger. */
function raise(blind: number): number {
  const power = 10 ** (String(blind).length - 1);
  const rounds = [1.5, 2, 3, 4, 6, 8, 10, 15].map((times) => Math.ceil(times * power));
  return rounds.find((round) => round > 1.25 * blind) ?? blind;
}

/** A level to follow these steps: as long as their last, and a stride higher. */
export function levelAfter(steps: formats.Step[]): formats.Step {
  const last = steps.filter((step) => !step.is_break).at(-1);
  if (!last?.small_blind) return last ?? firstLevel;
  const small_blind = raise(last.small_blind);
  return { ...withBigBlind(last, 2 * small_blind), small_blind };
}
