import type { terms } from '@api';
import { useState } from 'react';
import { instantOf } from '../../format/time';
import { useText, type Text } from '../../text';
import { ChoiceField, optionsOf, TextField } from '../../ui/fields';
import { useCaller } from '../staff/caller';

/** The tenders that are money. */
export type Method = keyof Text['wallets']['methods'];

export function methodOf({ method }: { method: terms.Method }, t: Text['wallets']): string {
  const names: Partial<Record<terms.Method, string>> = t.methods;
  return names[method] ?? method;
}

interface FieldProps<T> {
  value: T;
  onChange: (value: T) => void;
}

export function MethodField(field: FieldProps<Method>) {
  const t = useText().wallets;
  return <ChoiceField {...field} label={t.method} options={optionsOf(t.methods)} />;
}

export function ReasonField(field: FieldProps<string>) {
  return <TextField {...field} label={useText().fields.reason} required maxLength={200} />;
}

/** Gives the instant at which a day ends in the venue, or null while no day is chosen. */
export function LastDayField({ onChange }: { onChange: (end: string | null) => void }) {
  const t = useText().wallets;
  const { zone } = useCaller();
  const [day, setDay] = useState('');

  function choose(chosen: string) {
    setDay(chosen);
    onChange(instantOf(`${chosen}T23:59`, zone)?.toISOString() ?? null);
  }
  return <TextField label={t.lastDay} type="date" value={day} onChange={choose} />;
}
