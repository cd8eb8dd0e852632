import { useEffect, useState } from 'react';
import { clockOffset } from '../base/clock';
import { useStore } from '../base/store';

/** The books' time in milliseconds, ticking. A device's own clock is often wrong. */
export function useNow(tickMs = 1000): number {
  const [deviceTime, setDeviceTime] = useState(Date.now);
  useEffect(() => {
    const timer = window.setInterval(() => setDeviceTime(Date.now()), tickMs);
    return () => window.clearInterval(timer);
  }, [tickMs]);
  return deviceTime + useStore(clockOffset);
}
