import { useEffect } from 'react';

const fields = 'input:not([type=range]), select, textarea';
const pressedBySpace = 'button, summary';

/**
 * Runs the action named by a key, such as `Shift+ArrowLeft`. It hears before the screen that is
 * replayed, which may have uses of its own for the same keys.
 */
export function useKeys(actions: Partial<Record<string, () => void>>) {
  useEffect(() => {
    function hear(event: KeyboardEvent) {
      const { code, shiftKey, target } = event;
      const isAt = (selector: string) => target instanceof Element && target.matches(selector);
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (isAt(fields) || (code === 'Space' && isAt(pressedBySpace))) return;
      const action = actions[shiftKey ? `Shift+${code}` : code];
      if (!action || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      action();
    }
    window.addEventListener('keydown', hear, { capture: true });
    return () => window.removeEventListener('keydown', hear, { capture: true });
  }, [actions]);
}
