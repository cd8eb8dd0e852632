import { useState, type ReactNode } from 'react';
import { CheckField } from '../../../ui/fields';
import type { Bound } from './bindTo';

interface Props<T> extends Bound<T | null> {
  label: string;
  /** What ticking it starts from. */
  usual: T;
  children: (bound: Bound<T>) => ReactNode;
}

/** Fields behind a tick. Unticking them by mistake loses nothing. */
export function Optional<T>({ label, value, onChange, usual, children }: Props<T>) {
  const [setAside, putAside] = useState<T | null>(null);

  function tick(ticked: boolean) {
    putAside(value);
    onChange(ticked ? (setAside ?? usual) : null);
  }

  return (
    <div className="field-group" role="group" aria-label={label}>
      <CheckField label={label} value={value !== null} onChange={tick} />
      {value !== null && children({ value, onChange })}
    </div>
  );
}
