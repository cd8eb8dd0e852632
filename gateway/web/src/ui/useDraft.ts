import { useState } from 'react';

/** Gives a field its value, and takes its changes. */
export type Bind<T> = <K extends keyof T>(
  key: K,
) => { value: T[K]; onChange: (value: T[K]) => void };

/** The values of a form with many fields. */
export function useDraft<T extends object>(initial: T): [T, Bind<T>] {
  const [draft, setDraft] = useState(initial);
  const bind: Bind<T> = (key) => ({
    value: draft[key],
    onChange: (value) => setDraft((held) => ({ ...held, [key]: value })),
  });
  return [draft, bind];
}
