import { useState, type ComponentProps, type ReactNode } from 'react';
import { useMay } from '../staff/caller';

interface Props extends ComponentProps<'button'> {
  dialog: (close: () => void) => ReactNode;
}

/**
 * A player or a seat that opens its dialog, for staff who can act on it. Give it a key that names
 * the player: when another device seats or removes them, the dialog then goes too.
 */
export function Tappable({ dialog, ...button }: Props) {
  const [open, setOpen] = useState(false);
  const may = useMay();
  return (
    <>
      <button type="button" {...button} disabled={!may.write} onClick={() => setOpen(true)} />
      {open && dialog(() => setOpen(false))}
    </>
  );
}
