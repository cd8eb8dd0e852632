import type { tournament } from '@api';

/** Those in play or, when there are none, those to come. */
export function featured(tournaments: tournament.Summary[]): tournament.Summary[] {
  const running = tournaments.filter(({ status }) => status === 'running');
  return running.length > 0 ? running : tournaments;
}
