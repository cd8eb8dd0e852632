// What a screen that nobody touches has to do for itself.
import { useEffect } from 'react';
import { cache } from '../../api/cache';

const roundMs = 60_000;

/** A script's name holds its hash, and so tells one release from another. */
const releaseOf = (page: Document) => page.querySelector('script[src]')?.getAttribute('src');

/** The release being served, if the server answers. */
async function servedRelease() {
  try {
    const reply = await fetch('/', { signal: AbortSignal.timeout(roundMs / 2) });
    if (!reply.ok) return null;
    return releaseOf(new DOMParser().parseFromString(await reply.text(), 'text/html'));
  } catch {
    return null;
  }
}

function useRounds(round: () => Promise<void>) {
  useEffect(() => {
    const timer = window.setInterval(() => void round(), roundMs);
    return () => window.clearInterval(timer);
  }, [round]);
}

// A page is loaded again only while the server answers: a browser's error page never recovers.

async function keepCurrent() {
  const served = await servedRelease();
  if (served && served !== releaseOf(document)) location.reload();
  // This sets the clock, which would drift over weeks, and retries whatever was refused.
  else await cache.invalidateQueries();
}

async function startOver() {
  if (await servedRelease()) location.reload();
}

export const useKeptCurrent = () => useRounds(keepCurrent);
export const useStartingOver = () => useRounds(startOver);

/** Browsers allow this only over HTTPS, and let go whenever the page is hidden. */
export function useKeptAwake() {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return undefined;
    const hold = () => void navigator.wakeLock.request('screen').catch(() => undefined);
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => document.removeEventListener('visibilitychange', hold);
  }, []);
}
