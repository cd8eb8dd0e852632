import { useRead } from '../../api/read';
import type { Options } from '../../ui/fields';

const named = (things: { id: string; name: string }[] = []): Options<string> =>
  things.map(({ id, name }) => [id, name]);

const distinct = (words: string[] = []): Options<string> =>
  [...new Set(words)].filter(Boolean).map((word) => [word, word]);

/** All that a discount can be narrowed to, by name. Tables and packages are the chosen venue's. */
export function useScopes() {
  const tables = useRead('GET /api/v1/hall/tables', {}).data?.tables;
  const items = useRead('GET /api/v1/items', {}).data?.items;
  return {
    packages: named(useRead('GET /api/v1/hall/tariffs', {}).data?.packages),
    tables: named(tables),
    types: distinct(tables?.map(({ type }) => type)),
    categories: distinct(items?.map(({ category }) => category)),
    items: named(items),
    tiers: named(useRead('GET /api/v1/tiers', {}).data?.tiers),
    venues: named(useRead('GET /api/v1/organisation', {}).data?.venues),
  };
}

export type Scopes = ReturnType<typeof useScopes>;

export const nameIn = (options: Options<string>, id: string) =>
  options.find(([option]) => option === id)?.[1];
