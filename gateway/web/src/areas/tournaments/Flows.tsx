import { createContext, useContext, useState, type ReactNode } from 'react';
import { Button } from '../../ui/Button';
import type { IconName } from '../../ui/Icon';

/** Makes a dialog, given the way to close it. */
export type Flow = (close: () => void) => ReactNode;

/** A flow, and how its button looks. */
export interface Offer {
  label: string;
  look?: 'primary' | 'danger';
  icon?: IconName;
  flow: Flow;
}

const OpenContext = createContext<(flow: Flow) => void>(() => undefined);

export const useOpenFlow = () => useContext(OpenContext);

/** Holds the open dialog, which then outlives the row or the button that it was opened from. */
export function Flows({ children }: { children: ReactNode }) {
  const [open, setOpen] = useState<{ flow: Flow } | null>(null);
  // A command that is answered late must not close the dialog that has taken its place.
  const close = () => setOpen((now) => (now === open ? null : now));
  return (
    <OpenContext value={(flow) => setOpen({ flow })}>
      {children}
      {open?.flow(close)}
    </OpenContext>
  );
}

export function FlowButton({ label, flow, ...button }: Offer & { disabled?: boolean }) {
  const open = useOpenFlow();
  return (
    <Button {...button} onPress={() => open(flow)}>
      {label}
    </Button>
  );
}
