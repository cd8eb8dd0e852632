import type { setup } from '@api';
import { useQuery } from '@tanstack/react-query';
import { call } from '../api/call';
import { screens } from '../areas';
import { bookingScreens } from '../areas/bookings';
import { cageScreens } from '../areas/cage';
import { counterScreens } from '../areas/counter';
import { directionScreens } from '../areas/direction';
import { floorScreens } from '../areas/floor';
import { formatScreens } from '../areas/formats';
import { hallScreens } from '../areas/hall';
import { homeScreens } from '../areas/home';
import { importScreens } from '../areas/imports';
import type { Offer, Screen } from '../areas/screen';
import { FirstSettings } from '../areas/setup/FirstSettings';
import { isChosen, uses } from '../areas/setup/kinds';
import { useCaller, useMay } from '../areas/staff/caller';
import { tillScreens } from '../areas/till';
import { tournamentScreens } from '../areas/tournaments';
import { alwaysFit } from './Menu';

const lists = {
  cash: async () => (await call('GET /api/v1/cash/tables', {})).data.tables,
  hall: async () => (await call('GET /api/v1/hall/tables', {})).data.tables,
  tournaments: async () => (await call('GET /api/v1/tournaments', { limit: 1 })).data.tournaments,
};

/** Undefined until known. Once true it is not asked again, because the reply is then large. */
function useHas(kind: keyof typeof lists): boolean | undefined {
  const { data, isFetched } = useQuery({
    queryKey: ['read', 'has', kind],
    queryFn: async () => (await lists[kind]()).length > 0,
    enabled: (query) => query.state.data !== true,
  });
  return isFetched ? (data ?? false) : undefined;
}

/** Undefined until known. One who may not ask is offered everything. */
function useKinds(): setup.Kinds | undefined {
  const { data, isFetched } = useQuery({
    queryKey: ['read', 'kinds'],
    queryFn: async () => (await call('GET /api/v1/venue/kinds', {})).data,
  });
  return isFetched ? (data ?? { home_game: false, poker_room: false, cue_hall: false }) : undefined;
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
  const first = [
    hasCashTables ? floorScreens : [],
    hallScreens,
    tillScreens,
    counterScreens,
    bookingScreens,
  ].flat();
  const poker = [homeScreens, importScreens, floorScreens, cageScreens].flat();
  const last = hasCashTables ? [] : poker;
  return [...first, ...without([...first, ...last]), ...last];
}

/** Tournaments come last in the menu until the venue has one, and then are always in sight. */
function withTournaments(ordered: Screen[], hasAny: boolean): Screen[] {
  const areas = [formatScreens, tournamentScreens, directionScreens].flat();
  const own = areas.filter((screen) => ordered.includes(screen));
  const rest = ordered.filter((screen) => !own.includes(screen));
  const displaced = hasAny && rest.filter(({ menu }) => menu)[alwaysFit - 1];
  const at = displaced ? rest.indexOf(displaced) : rest.length;
  return [...rest.slice(0, at), ...own, ...rest.slice(at)];
}

/** What a shift needs comes first, and what the place does not use is not listed. */
function forKinds(kinds: setup.Kinds): Screen[] {
  const order = kinds.cue_hall
    ? ['/floor', '/hall', '/counter', '/invoices', '/bookings', '/waitlists', '/shifts', '/rentals']
    : ['/floor', '/waitlists', '/sessions', '/cage', '/counter', '/invoices', '/shifts'];
  const leading = [...order, '/games', '/leaderboard', '/players'].flatMap((path) =>
    screens.filter((screen) => screen.path === path && uses(kinds, path)),
  );
  return [...leading, ...without(leading)].map((screen) => {
    if (uses(kinds, screen.path)) return screen;
    if (screen.path === '/settings') return { ...screen, component: FirstSettings };
    return { ...screen, menu: undefined };
  });
}

export function useScreens(): Offer {
  const may = useMay();
  const { chain } = useCaller();
  const kinds = useKinds();
  const [cash, hall, tournaments] = [useHas('cash'), useHas('hall'), useHas('tournaments')];
  const byTables = hall ? withHall : withoutHall;
  const ordered = isChosen(kinds) ? forKinds(kinds) : byTables(cash ?? false);
  const allowed = ordered.filter(
    ({ writes, oversees }) => (may.write || !writes) && (may.oversee || !oversees),
  );
  const offered = withTournaments(allowed, tournaments ?? false).map((screen) =>
    screen.chained && !chain ? { ...screen, menu: undefined } : screen,
  );
  const isKnown = kinds && cash !== undefined && hall !== undefined;
  return { offered, first: isKnown ? offered[0]?.path : undefined, kinds };
}
