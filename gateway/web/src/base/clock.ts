import { createStore } from './store';

/** How far the books' clock is ahead of this device's, in milliseconds. */
export const clockOffset = createStore(0);

/** Takes the books' time from a reply that has just arrived. */
export function setClock(now: string) {
  clockOffset.set(Date.parse(now) - Date.now());
}
