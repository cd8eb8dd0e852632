import { useText } from '../../../text';
import { clockFace } from '../../tournaments/useClock';
import { useClockWords } from '../useClockWords';
import { setClock } from './setClock';

/** Moves the clock to a step: to its start, unless told how many seconds are left of it. */
export function useJump(tournamentId: string) {
  const t = useText().direction.clock;
  const words = useClockWords();
  return (step: number, remaining_seconds?: number) =>
    setClock(tournamentId, { change: 'jump', step, remaining_seconds }, ({ clock }) =>
      t.moved(words.step(clock), clockFace(clock.remaining_seconds)),
    );
}
