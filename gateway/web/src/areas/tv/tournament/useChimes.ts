import type { tournament } from '@api';
import { useEffect, useRef } from 'react';
import { clockOffset } from '../../../base/clock';
import { chime, unlock, useUnlockedByTap } from '../../../ui/sound';

/** A level rises and a break falls, so that nobody has to look up to know which. In hertz. */
const tunes = {
  level: [523, 659, 784, 1047],
  break: [784, 659, 523],
  stoppedOrStarted: [659, 659],
  lastMinute: [880],
};
const beatSeconds = 0.28;
const warningMs = 60_000;

function tuneFor(was: tournament.Summary, { status, clock }: tournament.Summary) {
  if (status !== 'running') return null;
  if (was.status !== status || was.clock.step !== clock.step)
    return clock.is_break ? tunes.break : tunes.level;
  return was.clock.running === clock.running ? null : tunes.stoppedOrStarted;
}

/** Sounds each change of these tournaments' clocks, and the last minute of a level or a break. */
export function useChimes(tournaments: tournament.Summary[]) {
  useUnlockedByTap();
  useEffect(unlock, []);
  const heard = useRef(tournaments);

  useEffect(() => {
    const before = heard.current;
    heard.current = tournaments;
    const tune = tournaments
      .map((one) => {
        const was = before.find(({ id }) => id === one.id);
        return was && tuneFor(was, one);
      })
      .find(Boolean);
    if (tune) chime(tune, beatSeconds);

    const now = Date.now() + clockOffset.get();
    const timers = tournaments
      .map(({ clock }) => (clock.ends_at ? Date.parse(clock.ends_at) - now - warningMs : 0))
      .filter((wait) => wait > 0)
      .map((wait) => window.setTimeout(() => chime(tunes.lastMinute, beatSeconds), wait));
    return () => timers.forEach((timer) => window.clearTimeout(timer));
  }, [tournaments]);
}
