// On the grid every letter spells a name, and in a panel it presses a button. So typing `P2`
// can never pause the table that was chosen before.
import { useEffect, useRef, type RefObject } from 'react';
import { findByName } from './findByName';

/** After this long without a key, the next one begins another name. */
const nameGapMs = 1200;

const fields = 'input:not([type=radio], [type=checkbox]), select, textarea';

const isAt = ({ target }: Event, selector: string) =>
  target instanceof Element && target.matches(selector);

/** The dialog that has the keys. Its focused button may have gone, and the focus with it. */
const openDialog = () =>
  document.activeElement?.closest('dialog') ?? document.querySelector('dialog[open]');

/** Hears the keys that are not typed into a field. `onKey` says whether it used one. */
function useKeys(onKey: (event: KeyboardEvent) => boolean) {
  useEffect(() => {
    function hear(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey || isAt(event, fields)) return;
      if (!event.defaultPrevented && onKey(event)) event.preventDefault();
    }
    window.addEventListener('keydown', hear);
    return () => window.removeEventListener('keydown', hear);
  }, [onKey]);
}

/** Presses the button whose `shortcut` a key is: in the open dialog, or else on the page. */
export function useShortcuts() {
  useKeys(({ key, repeat }) => {
    const buttons = (openDialog() ?? document).querySelectorAll<HTMLElement>('[aria-keyshortcuts]');
    const button = [...buttons].find(
      (found) => found.getAttribute('aria-keyshortcuts')?.toLowerCase() === key.toLowerCase(),
    );
    if (!repeat) button?.click();
    return button !== undefined;
  });
}

function stepOf(key: string, grid: HTMLElement): number | undefined {
  const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
  return { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
}

/** Moves the focus over the tiles, by the arrows or by a typed name. */
export function useGridKeys(ref: RefObject<HTMLElement | null>) {
  const typed = useRef({ text: '', at: 0 });

  useKeys((event) => {
    const { key, timeStamp } = event;
    const grid = ref.current;
    if (!grid || openDialog() || key === '?') return false;
    const tiles = [...grid.querySelectorAll<HTMLButtonElement>('[data-table]')];
    const before = timeStamp - typed.current.at < nameGapMs ? typed.current.text : '';

    if (key.length === 1 && (before + key).trim()) {
      typed.current = { text: before + key, at: timeStamp };
      const names = tiles.map((tile) => tile.dataset.table ?? '');
      tiles[findByName(names, before + key)]?.focus();
      return true;
    }
    if (key !== 'Shift') typed.current.text = '';

    const step = stepOf(key, grid);
    if (step === undefined || isAt(event, 'input')) return false;
    const here = tiles.findIndex((tile) => tile === document.activeElement);
    let next = here < 0 ? tiles.findIndex((tile) => !tile.disabled) : here + step;
    while (tiles[next]?.disabled) next += step;
    tiles[next]?.focus();
    return true;
  });
}
