import { useRead } from '../../api/read';
import type { Options } from '../../ui/fields';
import { useCaller } from '../staff/caller';

const named = (things: { id: string; name: string }[] = []): Options<string> =>
  things.map(({ id, name }) => [id, name]);

const distinct = (words: string[] = []): Options<string> =>
  [...new Set(words)].filter(Boolean).map((word) => [word, word]);

/**
 * All that a discount can be narrowed to, by name. Tables and packages are the chosen venue's, and
 * head office has only tiers and venues.
 */
export function useScopes() {
  const { is_core } = useCaller();
  const atVenue = { when: !is_core };
  const own = useRead('GET /api/v1/organisation', {}, atVenue).data?.venues;
  const chained = useRead('GET /api/v1/office/venues', {}, { when: is_core }).data?.venues;
  const tables = useRead('GET /api/v1/hall/tables', {}, atVenue).data?.tables;
  const items = useRead('GET /api/v1/items', {}, atVenue).data?.items;
  return {
    packages: named(useRead('GET /api/v1/hall/tariffs', {}, atVenue).data?.packages),
    tables: named(tables),
    types: distinct(tables?.map(({ type }) => type)),
    categories: distinct(items?.map(({ category }) => category)),
    items: named(items),
    tiers: named(useRead('GET /api/v1/tiers', {}).data?.tiers),
    venues: named(own ?? chained),
  };
}

export type Scopes = ReturnType<typeof useScopes>;

export const nameIn = (options: Options<string>, id: string) =>
  options.find(([option]) => option === id)?.[1];
