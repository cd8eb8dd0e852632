import type { ComponentProps } from 'react';
import { Dialog } from '../../ui/Dialog';

/** A dialog that is wide enough for an oval, and keeps that width from one step to the next. */
export function FlowDialog({ children, ...dialog }: ComponentProps<typeof Dialog>) {
  return (
    <Dialog forTapping {...dialog}>
      <div className="stack flow">{children}</div>
    </Dialog>
  );
}
