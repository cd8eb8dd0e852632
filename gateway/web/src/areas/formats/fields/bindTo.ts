import type { Bind } from '../../../ui/useDraft';

export interface Bound<T> {
  value: T;
  onChange: (value: T) => void;
}

/** Binds fields to the members of a value that someone else holds. */
export function bindTo<T extends object>({ value, onChange }: Bound<T>): Bind<T> {
  return (key) => ({
    value: value[key],
    onChange: (member) => onChange({ ...value, [key]: member }),
  });
}
