import { useMemo, type ReactNode } from 'react';
import { PastContext, useCommandsHeld, type Past } from './past';

/** Shows everything below it at a past moment, and sends no command meanwhile. */
export function InThePast({ position, now, children }: Past & { children: ReactNode }) {
  const past = useMemo(() => ({ position, now }), [position, now]);
  useCommandsHeld();
  return <PastContext value={past}>{children}</PastContext>;
}
