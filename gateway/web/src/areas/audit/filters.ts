import type { audit } from '@api';
import { useSearchParams } from 'wouter';
import { withQuery } from '../../api/routes';
import { instantOf } from '../../format/time';
import { useCaller } from '../staff/caller';

export type Filter =
  | 'day'
  | 'first_day'
  | 'last_day'
  | 'from'
  | 'to'
  | 'kind'
  | 'mark'
  | 'actor'
  | 'about'
  | 'account'
  | 'venue'
  | 'since'
  | 'upto';

/** `since` and `upto` are positions, and like the days they include their ends. */
export type Filtering = Partial<Record<Filter, string | number | null>>;

/** As an `actor`, the command line and deadlines. */
export const nobody = 'none';

export const timelineOf = (filtering: Filtering) => withQuery('/timeline', filtering);

export interface InAddress<F extends string> {
  /** Empty when the filter is not set. */
  get: (filter: F) => string;
  set: (filter: F, value: string) => void;
  clear: (...filters: F[]) => void;
  /** The value and its change, for a field. */
  bound: (filter: F) => { value: string; onChange: (value: string) => void };
}

/** Filters that live in the address, so that a view can be linked to. */
export function useInAddress<F extends string>(): InAddress<F> {
  const [search, setSearch] = useSearchParams();
  const get = (filter: F) => search.get(filter) ?? '';
  const without = (filters: string[]) => [...search].filter(([name]) => !filters.includes(name));
  const clear = (...filters: F[]) => setSearch(without(filters), { replace: true });
  const set = (filter: F, value: string) =>
    value ? setSearch([...without([filter]), [filter, value]], { replace: true }) : clear(filter);
  return {
    get,
    set,
    clear,
    bound: (filter) => ({ value: get(filter), onChange: (value) => set(filter, value) }),
  };
}

export interface Filters extends InAddress<Filter> {
  request: audit.ListEvents;
}

const restOfMinuteMs = 59_999;

/** The timeline's filters. */
export function useFilters(): Filters {
  const address = useInAddress<Filter>();
  const { zone } = useCaller();
  const given = (filter: Filter) => address.get(filter) || undefined;
  const beside = (filter: Filter, step: number) =>
    /^[1-9]\d*$/.test(address.get(filter)) ? Number(address.get(filter)) + step : undefined;
  const to = instantOf(address.get('to'), zone);

  return {
    ...address,
    request: {
      day: given('day'),
      from_day: given('first_day'),
      to_day: given('last_day'),
      from: instantOf(address.get('from'), zone)?.toISOString(),
      to: to ? new Date(to.getTime() + restOfMinuteMs).toISOString() : undefined,
      kind: given('kind'),
      mark: given('mark') as audit.Mark | undefined,
      actor_id: given('actor'),
      venue_id: given('venue'),
      about: given('about'),
      account: given('account'),
      after: beside('since', -1),
      before: beside('upto', 1),
    },
  };
}
