import type { terms } from '@api';
import { useState } from 'react';
import { useText } from '../../../text';
import { ChoiceField, optionsOf } from '../../../ui/fields';
import { MoneyField } from '../../../ui/MoneyField';
import { PercentField } from './PercentField';

interface Props {
  label: string;
  /** Null while nothing, or nothing that makes sense, is typed. */
  value: terms.Discount | null;
  onChange: (discount: terms.Discount | null) => void;
}

/** A percentage or an amount. */
export function DiscountField({ label, value, onChange }: Props) {
  const t = useText();
  const [kind, setKind] = useState<keyof terms.Discount>(value?.rate === null ? 'amount' : 'rate');
  const set = (size: number | null) =>
    onChange(size === null ? null : { rate: null, amount: null, [kind]: size });
  return (
    <>
      <ChoiceField
        label={label}
        options={optionsOf(t.offers.kinds)}
        value={kind}
        onChange={(kind) => {
          setKind(kind);
          onChange(null);
        }}
      />
      {kind === 'rate' ? (
        <PercentField label={t.offers.percent} initial={value?.rate ?? null} onChange={set} />
      ) : (
        <MoneyField label={t.fields.amount} initial={value?.amount ?? null} onChange={set} />
      )}
    </>
  );
}
