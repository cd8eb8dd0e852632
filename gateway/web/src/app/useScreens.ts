import { useQuery } from '@tanstack/react-query';
import { call } from '../api/call';
import { screens } from '../areas';
import { homeScreens } from '../areas/home';
import { useMay } from '../areas/staff/caller';

/** Undefined until known. Once true it is not asked again, because the reply is then large. */
function useHasCashTables(): boolean | undefined {
  const { data, isFetched } = useQuery({
    queryKey: ['read', 'has cash tables'],
    queryFn: async () => (await call('GET /api/v1/cash/tables', {})).data.tables.length > 0,
    enabled: (query) => query.state.data !== true,
  });
  return isFetched ? (data ?? false) : undefined;
}

/**
 * The caller's screens in menu order, and the path where the app opens once that is known. A venue
 * with no cash tables has its home games first, and the cash room last.
 */
export function useScreens() {
  const may = useMay();
  const hasCashTables = useHasCashTables();
  const start = hasCashTables ? 0 : screens.findIndex((screen) => homeScreens.includes(screen));
  const offered = [...screens.slice(start), ...screens.slice(0, start)].filter(
    (screen) => may.write || !screen.writes,
  );
  return { offered, first: hasCashTables === undefined ? undefined : offered[0]?.path };
}
