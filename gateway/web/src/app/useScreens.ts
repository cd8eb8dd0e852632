import { useQuery } from '@tanstack/react-query';
import { call } from '../api/call';
import { screens } from '../areas';
import { cageScreens } from '../areas/cage';
import { floorScreens } from '../areas/floor';
import { hallScreens } from '../areas/hall';
import { homeScreens } from '../areas/home';
import { importScreens } from '../areas/imports';
import type { Screen } from '../areas/screen';
import { useMay } from '../areas/staff/caller';
import { tillScreens } from '../areas/till';

/** Undefined until known. Once true it is not asked again, because the reply is then large. */
function useHasTables(kind: 'cash' | 'hall'): boolean | undefined {
  const { data, isFetched } = useQuery({
    queryKey: ['read', 'has tables', kind],
    queryFn: async () => (await call(`GET /api/v1/${kind}/tables`, {})).data.tables.length > 0,
    enabled: (query) => query.state.data !== true,
  });
  return isFetched ? (data ?? false) : undefined;
}

const without = (left: Screen[]) => screens.filter((screen) => !left.includes(screen));

/** A venue with no cash tables has its home games first, and the cash room last. */
function withoutHall(hasCashTables: boolean): Screen[] {
  const rest = without(hallScreens);
  const start = hasCashTables ? 0 : rest.findIndex((screen) => homeScreens.includes(screen));
  const unlisted = hallScreens.map((screen) => ({ ...screen, menu: undefined }));
  return [...rest.slice(start), ...rest.slice(0, start), ...unlisted];
}

/** The hall and its till follow the cash floor. With none they lead, and poker comes last. */
function withHall(hasCashTables: boolean): Screen[] {
  const first = [hasCashTables ? floorScreens : [], hallScreens, tillScreens].flat();
  const poker = [homeScreens, importScreens, floorScreens, cageScreens].flat();
  const last = hasCashTables ? [] : poker;
  return [...first, ...without([...first, ...last]), ...last];
}

/** The caller's screens in menu order, and the path where the app opens once that is known. */
export function useScreens() {
  const may = useMay();
  const [cash, hall] = [useHasTables('cash'), useHasTables('hall')];
  const offered = (hall ? withHall : withoutHall)(cash ?? false).filter(
    (screen) => may.write || !screen.writes,
  );
  return {
    offered,
    first: cash === undefined || hall === undefined ? undefined : offered[0]?.path,
  };
}
