import { useEffect, useState } from 'react';
import { usePast } from '../api/past';
import { clockOffset } from '../base/clock';
import { useStore } from '../base/store';

/** The books' time in milliseconds, ticking unless it is past. A device's clock is often wrong. */
export function useNow(tickMs = 1000): number {
  const [deviceTime, setDeviceTime] = useState(Date.now);
  const offset = useStore(clockOffset);
  const past = usePast();
  useEffect(() => {
    const timer = window.setInterval(() => setDeviceTime(Date.now()), tickMs);
    return () => window.clearInterval(timer);
  }, [tickMs]);
  return past?.now ?? deviceTime + offset;
}
