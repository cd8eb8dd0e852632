import { useState } from 'react';
import type { Bound } from './bindTo';

export interface Row<T> extends Bound<T> {
  /** It stays with the item when others come and go, and so does what was typed in its fields. */
  key: number;
  index: number;
  remove: () => void;
}

/** Edits a list whose items have no ids. Only these functions may change its length. */
export function useRows<T>({ value: items, onChange }: Bound<T[]>) {
  const [keys, setKeys] = useState(() => items.map((_, index) => index));

  function splice(index: number, removed: number, ...added: T[]) {
    const spliced = <U>(list: U[], fresh: U[]) =>
      list.slice(0, index).concat(fresh, list.slice(index + removed));
    const unused = Math.max(0, ...keys) + 1;
    const fresh = added.map((_, offset) => unused + offset);
    setKeys(spliced(keys, fresh));
    onChange(spliced(items, added));
  }

  const rows = items.map((value, index): Row<T> => ({
    key: keys[index] ?? index,
    index,
    value,
    onChange: (changed) => onChange(items.map((item, at) => (at === index ? changed : item))),
    remove: () => splice(index, 1),
  }));
  return { rows, insert: (index: number, ...added: T[]) => splice(index, 0, ...added) };
}
