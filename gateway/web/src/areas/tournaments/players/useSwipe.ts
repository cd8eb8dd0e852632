import { useRef, type PointerEvent } from 'react';

type Touch = PointerEvent<HTMLElement>;

/** How far a finger goes before letting go counts. */
const reachPx = 80;

/**
 * Gives the handlers that let a finger swipe a row to the left. Its cells need
 * `touch-action: pan-y`, under which the browser cancels a touch that turns into scrolling.
 */
export function useSwipe() {
  const startX = useRef<number>(null);
  const pulled = ({ clientX }: Touch) =>
    Math.min(reachPx, Math.max(0, (startX.current ?? clientX) - clientX));

  // The row is moved directly, so that a long list is not drawn again under the finger.
  function show({ currentTarget: row }: Touch, px: number) {
    row.style.translate = px > 0 ? `${-px}px` : '';
    row.toggleAttribute('data-swiped', px === reachPx);
  }

  function end(touch: Touch) {
    startX.current = null;
    show(touch, 0);
  }

  return (onSwipe: () => void) => ({
    onPointerDown: (touch: Touch) => {
      startX.current = touch.pointerType === 'mouse' ? null : touch.clientX;
    },
    onPointerMove: (touch: Touch) => show(touch, pulled(touch)),
    onPointerUp: (touch: Touch) => {
      if (pulled(touch) === reachPx) onSwipe();
      end(touch);
    },
    onPointerCancel: end,
  });
}
