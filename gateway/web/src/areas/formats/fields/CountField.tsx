import { useState } from 'react';
import { NumberField } from '../../../ui/NumberField';
import type { Bound } from './bindTo';

type Props = Bound<number> & { label: string; min: number; max: number };

/** A whole number that must be given. While the field is empty, its form is not sent. */
export function CountField({ value, onChange, ...field }: Props) {
  const [isEmpty, setEmpty] = useState(false);
  return (
    <NumberField
      {...field}
      required
      value={isEmpty ? null : value}
      onChange={(typed) => {
        setEmpty(typed === null);
        if (typed !== null) onChange(typed);
      }}
    />
  );
}
