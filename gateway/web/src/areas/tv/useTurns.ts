import { useEffect, useState } from 'react';

/** Gives each item in turn, round and round. The items may change without upsetting the beat. */
export function useTurns<T>(items: T[], seconds: number): T | undefined {
  const [turn, setTurn] = useState(0);
  const index = turn < items.length ? turn : 0;
  const hasNext = items.length > 1;

  useEffect(() => {
    if (!hasNext) return undefined;
    const timer = window.setTimeout(() => setTurn(index + 1), seconds * 1000);
    return () => window.clearTimeout(timer);
  }, [index, hasNext, seconds]);

  return items[index];
}
