import { useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from './Button';

interface Props extends Omit<ComponentProps<typeof Button>, 'onPress'> {
  /** Rendered while open, so it starts afresh each time. */
  dialog: (close: () => void) => ReactNode;
}

export function DialogButton({ dialog, ...button }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onPress={() => setOpen(true)} />
      {open && dialog(() => setOpen(false))}
    </>
  );
}
