import { createContext, useContext, useEffect } from 'react';
import type { Query, RequestOf } from './routes';

/** A moment that screens are shown at, in place of the present. */
export interface Past {
  /** The end of a commit. */
  position: number;
  /** What the books' clock said, in milliseconds. */
  now: number;
}

/** Below it, reads are of that moment, no socket is opened and the clock stands still. */
export const PastContext = createContext<Past | null>(null);

export const usePast = () => useContext(PastContext);

/** The request that reads at a past moment what `request` reads at present. */
export function asOf<R extends Query>(past: Past | null, route: R, request: RequestOf<R>) {
  if (!past) return request;
  if (route !== 'GET /api/v1/events') return { ...request, as_of: past.position };
  // The log is no projection: its past is its beginning.
  const { before } = request as RequestOf<'GET /api/v1/events'>;
  return { ...request, before: Math.min(before ?? Infinity, past.position + 1) };
}

/** The past does not change, and a night played through must not fill the memory. */
export const keepingOf = (past: Past | null) => past && { staleTime: Infinity, gcTime: 30_000 };

let holds = 0;

export const areCommandsHeld = () => holds > 0;

/** No new command is sent while the component is mounted, whatever a screen offers. */
export function useCommandsHeld() {
  useEffect(() => {
    holds++;
    return () => void holds--;
  }, []);
}
