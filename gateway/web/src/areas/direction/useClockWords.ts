import type { formats, tournament } from '@api';
import { useFormat } from '../../format';
import { duration } from '../../format/duration';
import { useText } from '../../text';
import { dotted } from '../tournaments/entrants';

/** A clock in words, the same at the desk, on a television and on a player's phone. */
export function useClockWords() {
  const { direction, tournaments } = useText();
  const t = direction.clock;
  const { frame } = tournaments;
  const { number } = useFormat();

  const blinds = ({ small_blind, big_blind }: formats.Step) =>
    `${number(small_blind ?? 0)} / ${number(big_blind ?? 0)}`;
  const ante = (step: formats.Step) => (step.ante ? t.ante(number(step.ante)) : null);
  const stakes = (step: formats.Step) => dotted(blinds(step), ante(step));

  return {
    blinds,
    ante,
    stakes,
    step: ({ is_break, level }: Pick<tournament.ClockView, 'is_break' | 'level'>) =>
      is_break ? frame.onBreak : frame.level(level),
    /** Why the clock is not simply running, if it is not. */
    state: ({ status, clock }: Pick<tournament.Summary, 'status' | 'clock'>) => {
      if (status !== 'running') return frame.statuses[status];
      if (clock.hand_for_hand) return frame.handForHand;
      return clock.running ? null : frame.paused;
    },
    next: ({ next_level }: tournament.ClockView) =>
      next_level ? t.next(stakes(next_level)) : t.lastLevel,
    untilBreak: ({ is_break, minutes_to_break }: tournament.ClockView, secondsLeft: number) =>
      is_break || minutes_to_break === null
        ? null
        : t.breakIn(duration(minutes_to_break + Math.ceil(secondsLeft / 60))),
  };
}
