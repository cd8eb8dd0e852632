import type { feed } from '@api';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { TextField } from '../../../ui/fields';
import { NumberField } from '../../../ui/NumberField';
import { useWords } from '../words';

export interface Mapping {
  money_type: number | null;
  currency: string;
}

export const isWhole = (mapping: Mapping): mapping is feed.MoneyType => mapping.money_type !== null;

interface Props<T> {
  value: T;
  onChange: (value: T) => void;
}

export function CurrencyField({ value, onChange }: Props<string>) {
  return (
    <TextField
      label={useWords().currency}
      required
      pattern="[A-Z]{3}|PLAY"
      maxLength={4}
      value={value}
      onChange={(code) => onChange(code.toUpperCase())}
    />
  );
}

/** The money types to add to a feed. */
export function MoneyTypes({ value, onChange }: Props<Mapping[]>) {
  const t = useText();
  const words = useWords().setup;
  const change = (at: number, changed: Partial<Mapping>) =>
    onChange(value.map((each, index) => (index === at ? { ...each, ...changed } : each)));
  return (
    <>
      {value.map(({ money_type, currency }, at) => (
        <div key={at} className="pair">
          <NumberField
            label={words.moneyType}
            required
            min={0}
            max={1_000_000_000}
            value={money_type}
            onChange={(money_type) => change(at, { money_type })}
          />
          <CurrencyField value={currency} onChange={(currency) => change(at, { currency })} />
          <Button
            look="quiet"
            icon="close"
            label={t.common.remove}
            onPress={() => onChange(value.filter((_, index) => index !== at))}
          />
        </div>
      ))}
      <Button icon="plus" onPress={() => onChange([...value, { money_type: null, currency: '' }])}>
        {words.map}
      </Button>
    </>
  );
}
