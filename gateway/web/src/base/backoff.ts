/** Milliseconds to wait after so many failures, spread so that a room's phones do not sync up. */
export function backoff(failures: number): number {
  return Math.min(250 * 2 ** failures, 5000) * (0.75 + Math.random() / 2);
}
