import { useIsFetching } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';

/** The screens move no oftener, which spares the server. Safari also limits changes of address. */
const gapMs = 333;

/** In moments a second. */
const speeds = [1, 3, 30] as const;

/**
 * Where the scrubber is, among moments 0 to `last`. It follows the hand at once, and `show` is
 * asked to bring the screens after it.
 */
export function usePlayhead(shown: number, last: number, show: (index: number) => void) {
  const [wanted, setWanted] = useState<number | null>(null);
  const [started, setStarted] = useState(false);
  const [gear, setGear] = useState(0);
  const shownAt = useRef(-gapMs);
  const isReading = useIsFetching() > 0;
  const index = wanted ?? shown;
  const speed = speeds[gear % speeds.length] ?? 1;
  if (wanted === shown) setWanted(null);
  if (started && index === last) setStarted(false);

  useEffect(() => {
    if (wanted === null) return undefined;
    const follow = () => {
      shownAt.current = performance.now();
      show(wanted);
    };
    const timer = window.setTimeout(follow, shownAt.current + gapMs - performance.now());
    return () => window.clearTimeout(timer);
  }, [wanted, show]);

  // Playing waits for each moment to be read, so it never outruns a slow server.
  useEffect(() => {
    if (!started || isReading || wanted !== null) return undefined;
    const beatMs = Math.max(gapMs, 1000 / speed);
    const stride = Math.round((speed * beatMs) / 1000);
    const timer = window.setTimeout(
      () => setWanted(Math.min(shown + stride, last)),
      shownAt.current + beatMs - performance.now(),
    );
    return () => window.clearTimeout(timer);
  }, [started, isReading, wanted, speed, shown, last]);

  return {
    index,
    speed,
    isPlaying: started,
    /** Stops playing. Undefined, as when there is no next mark, moves nothing. */
    moveTo: (to: number | undefined) => {
      setStarted(false);
      if (to !== undefined) setWanted(Math.max(0, Math.min(to, last)));
    },
    playOrPause: () => {
      if (index === last) setWanted(0);
      setStarted(!started);
    },
    changeSpeed: () => setGear(gear + 1),
  };
}
