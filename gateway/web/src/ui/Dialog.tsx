import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useText } from '../text';
import { Button } from './Button';

interface Props {
  title: string;
  onClose: () => void;
  /** Leaves its fields alone, where a keyboard on the screen would cover what is to be tapped. */
  forTapping?: boolean;
  children: ReactNode;
}

/** Modal for as long as it is rendered. Its first field takes the focus. */
export function Dialog({ title, onClose, forTapping, children }: Props) {
  const t = useText();
  const heading = useId();
  const ref = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    if (!dialog?.dataset.tapping) {
      dialog?.querySelector<HTMLElement>('.field input, .field textarea')?.focus();
    }
    // Closing before it leaves the page gives the focus back to the button that opened it.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={heading}
      data-tapping={forTapping ? true : undefined}
      onClose={(event) => {
        // React passes a nested dialog's event up to this one, which is still open.
        if (!event.currentTarget.open) onClose();
      }}
      onMouseDown={(event) => {
        if (event.target === event.currentTarget) onClose();
      }}
    >
      <div className="stack">
        <header className="spread">
          <h2 id={heading}>{title}</h2>
          <Button look="quiet" icon="close" label={t.common.close} onPress={onClose} />
        </header>
        {children}
      </div>
    </dialog>
  );
}
