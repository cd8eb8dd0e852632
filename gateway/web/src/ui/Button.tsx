import { useState, type ReactNode } from 'react';
import { Icon, type IconName } from './Icon';
import { complain } from './toasts';

interface Props {
  /** If it returns a promise, the button is busy until that settles, and tells of a refusal. */
  onPress: () => unknown;
  look?: 'primary' | 'quiet' | 'danger';
  icon?: IconName;
  /** The name to speak, where the button's own words are missing or need their row. */
  label?: string;
  /** The key that presses it, on a screen that listens for keys. */
  shortcut?: string;
  disabled?: boolean;
  children?: ReactNode;
}

export function Button({ onPress, look, icon, label, shortcut, disabled, children }: Props) {
  const [busy, setBusy] = useState(false);

  function press() {
    if (busy) return;
    const work = onPress();
    if (!(work instanceof Promise)) return;
    setBusy(true);
    void work.catch(complain).finally(() => setBusy(false));
  }

  return (
    <button
      type="button"
      className="button"
      data-look={look}
      aria-label={label}
      title={children ? undefined : label}
      aria-keyshortcuts={shortcut}
      aria-busy={busy}
      disabled={disabled}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
