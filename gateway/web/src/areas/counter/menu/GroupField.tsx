import type { offers } from '@api';
import { useId } from 'react';
import { useFormat } from '../../../format';
import { useCounterWords } from '../words';
import { chosenIn, isChosen } from './basket';

interface Props {
  group: offers.ModifierGroup;
  /** Of every group. */
  value: offers.Chosen[];
  onChange: (choices: offers.Chosen[]) => void;
}

/** One of an item's questions. Where only one answer is allowed, a tap replaces the last. */
export function GroupField({ group, value, onChange }: Props) {
  const words = useCounterWords().menu;
  const { money } = useFormat();
  const id = useId();
  const { name, least, most } = group;
  const isFull = most > 1 && chosenIn(group, value).length >= most;

  function toggle(modifier: string) {
    const kept = value.filter(
      (held) => held.group !== name || (most > 1 && held.modifier !== modifier),
    );
    onChange(isChosen(value, name, modifier) ? kept : [...kept, { group: name, modifier }]);
  }

  return (
    <fieldset className="choices">
      <legend>
        <strong>{name}</strong> · {words.choose(least, most)}
      </legend>
      <div>
        {group.modifiers.map((modifier) => (
          <label key={modifier.name}>
            <input
              type={least === 1 && most === 1 ? 'radio' : 'checkbox'}
              name={id}
              checked={isChosen(value, name, modifier.name)}
              disabled={isFull && !isChosen(value, name, modifier.name)}
              onChange={() => toggle(modifier.name)}
            />
            {modifier.name}
            {modifier.price > 0 && ` +${money(modifier.price)}`}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
