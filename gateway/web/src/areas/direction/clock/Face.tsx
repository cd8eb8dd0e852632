import type { tournament } from '@api';
import { useText } from '../../../text';
import { Badge } from '../../../ui/figures';
import { clockFace, useClock } from '../../tournaments/useClock';
import { Fitted } from '../Fitted';
import { useClockWords } from '../useClockWords';
import './face.css';

type Props = { tournament: Pick<tournament.Summary, 'status' | 'clock'> };

/** The level, its time and its blinds. It is as large as the text around it makes it. */
export function Face({ tournament }: Props) {
  const t = useText().direction.clock;
  const words = useClockWords();
  const { clock } = tournament;
  const seconds = useClock(clock);
  const state = words.state(tournament);
  return (
    <section className="clock-face" aria-label={t.title} data-running={clock.running}>
      <h2>
        {words.step(clock)} {state && <Badge tone="warning">{state}</Badge>}
      </h2>
      <p role="timer">
        <Fitted>{clockFace(seconds)}</Fitted>
      </p>
      {!clock.is_break && (
        <p className="clock-blinds">
          <strong>
            <Fitted>{words.blinds(clock.blinds)}</Fitted>
          </strong>{' '}
          <span>{words.ante(clock.blinds)}</span>
        </p>
      )}
      <p className="clock-ahead">
        <span>{words.next(clock)}</span> <span>{words.untilBreak(clock, seconds)}</span>
      </p>
    </section>
  );
}
