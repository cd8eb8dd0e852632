import { useEffect } from 'react';
import { cache } from '../../../api/cache';
import { useLive } from '../../../api/read';
import { useNow } from '../../../ui/useNow';

const route = 'GET /api/v1/hall/tables';

/** Follows the tables, and reads them again when the clock alone has changed one's price. */
export function useTables() {
  const reading = useLive(route, {});
  const now = useNow();
  const isStale = reading.data?.tables.some(
    ({ steady_until }) => steady_until !== null && Date.parse(steady_until) <= now,
  );
  const second = Math.floor(now / 1000);
  useEffect(() => {
    if (isStale)
      void cache.invalidateQueries({ queryKey: ['read', route] }, { cancelRefetch: false });
  }, [isStale, second]);
  return reading;
}
