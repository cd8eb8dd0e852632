import type { invoice } from '@api';
import { useText } from '../../../text';
import { nameOf } from '../bill';
import { Stepper } from '../Stepper';

/** How many of each line, by its place in the bill. */
export type Quantities = Partial<Record<number, number>>;

export const picksOf = (lines: invoice.Line[], picked: Quantities): invoice.Pick[] =>
  lines
    .map((_, index) => ({ line: index + 1, quantity: picked[index] ?? 0 }))
    .filter(({ quantity }) => quantity > 0);

interface Props {
  lines: invoice.Line[];
  picked: Quantities;
  /** The most that can be picked of a line. */
  most: (line: invoice.Line, index: number) => number;
  onChange: (picked: Quantities) => void;
}

export function LinePicker({ lines, picked, most, onChange }: Props) {
  const { paper } = useText().till;
  return (
    <ul className="list">
      {lines.map((line, index) => (
        <li key={index} className="item">
          <span className={most(line, index) === 0 ? 'muted' : undefined}>
            {nameOf(line, paper)}{' '}
            {most(line, index) > 1 && <span className="muted">×&nbsp;{most(line, index)}</span>}
          </span>
          <Stepper
            name={nameOf(line, paper)}
            value={picked[index] ?? 0}
            max={most(line, index)}
            onChange={(quantity) => onChange({ ...picked, [index]: quantity })}
          />
        </li>
      ))}
    </ul>
  );
}
