import { useEffect, useRef } from 'react';

/** A reader types much faster. What was typed before a pause this long is not part of a card. */
const pauseMs = 1000;
const longestCard = 100;

/**
 * Hears a reader, which is a keyboard that types a number and presses Enter. There is no field, so
 * no number is ever shown, and no keyboard comes up on the screen for someone to guess with.
 */
export function useCardReader(onCard: (card: string) => void) {
  const typed = useRef({ text: '', at: 0 });

  useEffect(() => {
    function hear(event: KeyboardEvent) {
      const { key, timeStamp } = event;
      const before = timeStamp - typed.current.at < pauseMs ? typed.current.text : '';
      if (key === 'Enter' && before) {
        typed.current.text = '';
        onCard(before);
      } else if (key.length === 1 && (before + key).trim() && !event.ctrlKey && !event.metaKey) {
        typed.current = { text: (before + key).slice(0, longestCard), at: timeStamp };
      } else {
        return;
      }
      // Or it would also press whichever button was last touched.
      event.preventDefault();
    }
    window.addEventListener('keydown', hear);
    return () => window.removeEventListener('keydown', hear);
  }, [onCard]);
}
