import type { formats } from '@api';
import { useState } from 'react';
import { useText } from '../../../../text';
import { Button } from '../../../../ui/Button';
import type { Bound } from '../../fields/bindTo';
import { useRows, type Row } from '../../fields/useRows';
import { StepRow } from './StepRow';
import { levelAfter, mostSteps, timetable, usualBreak } from './steps';

/** A row of fields for each level and break. `inPlay` is the index that the clock is at. */
export function StepList({ inPlay, ...list }: Bound<formats.Step[]> & { inPlay?: number }) {
  const t = useText();
  const words = t.formats.blinds;
  const steps = list.value;
  const { rows, insert } = useRows(list);
  const [unfolded, unfold] = useState<number | null>(null);
  const levels = timetable(steps).map(({ level }) => level);

  function additions(index: number, labels: { level: string; break: string }) {
    const level = levelAfter(steps.slice(0, index));
    const offer = (label: string, ...added: formats.Step[]) => (
      <Button
        icon="plus"
        disabled={steps.length + added.length > mostSteps}
        onPress={() => {
          insert(index, ...added);
          unfold(null);
        }}
      >
        {label}
      </Button>
    );
    // A break cannot be last, so at the end it brings the next level with it.
    const afterBreak = index === steps.length ? [level] : [];
    return (
      <>
        {offer(labels.level, level)}
        {offer(labels.break, usualBreak, ...afterBreak)}
      </>
    );
  }

  const buttons = ({ index, remove }: Row<formats.Step>) => (
    <div className="row">
      {additions(index + 1, words.below)}
      <Button
        look="danger"
        disabled={steps.length === 1}
        onPress={() => {
          remove();
          unfold(null);
        }}
      >
        {t.common.remove}
      </Button>
    </div>
  );

  return (
    <>
      <ol className="steps">
        <li className="step muted" aria-hidden>
          {['', words.small, words.big, words.ante, words.minutes].map((title) => (
            <span key={title}>{title}</span>
          ))}
        </li>
        {rows.map((row) => (
          <StepRow
            key={row.key}
            value={row.value}
            onChange={row.onChange}
            level={levels[row.index] ?? 0}
            isInPlay={row.index === inPlay}
            onToggle={() => unfold(unfolded === row.key ? null : row.key)}
          >
            {unfolded === row.key && buttons(row)}
          </StepRow>
        ))}
      </ol>
      <div className="row">{additions(steps.length, words.add)}</div>
    </>
  );
}
