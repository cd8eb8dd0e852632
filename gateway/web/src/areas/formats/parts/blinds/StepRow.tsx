import type { formats } from '@api';
import type { ReactNode } from 'react';
import { useText } from '../../../../text';
import { Button } from '../../../../ui/Button';
import { NumberField } from '../../../../ui/NumberField';
import { bindTo, type Bound } from '../../fields/bindTo';
import { CountField } from '../../fields/CountField';
import { largestBlind, withBigBlind, withSmallBlind } from './steps';

function BlindFields({ value: step, onChange }: Bound<formats.Step>) {
  const words = useText().formats.blinds;
  const blind = { max: largestBlind, required: true };
  return (
    <>
      <NumberField
        {...blind}
        label={words.small}
        min={1}
        value={step.small_blind}
        onChange={(chips) => onChange(withSmallBlind(step, chips))}
      />
      <NumberField
        {...blind}
        label={words.big}
        min={step.small_blind ?? 1}
        value={step.big_blind}
        onChange={(chips) => onChange(withBigBlind(step, chips))}
      />
      <NumberField
        label={words.ante}
        min={1}
        max={largestBlind}
        value={step.ante === 0 ? null : step.ante}
        onChange={(ante) => onChange({ ...step, ante: ante === 0 ? null : ante })}
      />
    </>
  );
}

interface Props extends Bound<formats.Step> {
  level: number;
  isInPlay: boolean;
  onToggle: () => void;
  /** Its buttons, while they are unfolded. */
  children: ReactNode;
}

export function StepRow({ level, isInPlay, onToggle, children, ...step }: Props) {
  const words = useText().formats.blinds;
  const { is_break } = step.value;
  const name = is_break ? words.breakAfter(level) : words.levelOf(level);
  return (
    <li className="step" aria-label={name} aria-current={isInPlay ? 'step' : undefined}>
      <b>{!is_break && level}</b>
      {is_break ? <i>{words.break}</i> : <BlindFields {...step} />}
      <CountField label={words.minutes} min={1} max={600} {...bindTo(step)('minutes')} />
      <Button look="quiet" icon="edit" label={words.addOrRemove} onPress={onToggle} />
      {children}
    </li>
  );
}
