import type { tournament } from '@api';
import { useEffect, useRef } from 'react';
import { duration } from '../../../format/duration';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Card } from '../../../ui/layout';
import { useMay } from '../../staff/caller';
import { useClockWords } from '../useClockWords';
import { levelAt } from './setClock';
import { useJump } from './useJump';

/** Scrolls a list, and not the page, so that its current item is second from the top. */
function useCurrentInSight(step: number) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const before = list.current?.children[step - 1];
    list.current?.scrollTo(0, before instanceof HTMLElement ? before.offsetTop : 0);
  }, [step]);
  return list;
}

/** Every level and break, and a way to each. */
export function Structure({ tournament }: { tournament: tournament.TournamentView }) {
  const t = useText().direction.clock;
  const words = useClockWords();
  const jump = useJump(tournament.id);
  const mayJump = useMay().write && tournament.status === 'running';
  const { steps } = tournament.setup.blinds;
  const current = tournament.clock.step;

  return (
    <Card title={t.structure}>
      <ol className="list structure" ref={useCurrentInSight(current)} tabIndex={0}>
        {steps.map((step, index) => {
          const name = words.step({ ...step, level: levelAt(steps, index) });
          return (
            <li key={index} className="item" aria-current={index === current ? 'step' : undefined}>
              <div>
                <strong>{step.is_break ? name : words.stakes(step)}</strong>
                <p className="muted">
                  {!step.is_break && `${name} · `}
                  {duration(step.minutes)}
                </p>
              </div>
              {mayJump && index !== current && (
                <Button
                  look="quiet"
                  icon="arrow"
                  label={t.jumpTo(name)}
                  onPress={() => jump(index)}
                />
              )}
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
