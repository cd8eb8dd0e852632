import type { audit } from '@api';
import { useSearchParams } from 'wouter';
import { instantOf } from '../../format/time';
import { useCaller } from '../staff/caller';

type Filter = 'day' | 'from' | 'to' | 'kind' | 'actor' | 'about' | 'account' | 'upto';

export interface Filters {
  /** Empty when the filter is not set. */
  get: (filter: Filter) => string;
  set: (filter: Filter, value: string) => void;
  request: audit.ListEvents;
}

const restOfMinuteMs = 59_999;

/** The timeline's filters. They live in the address, so that a view can be linked to. */
export function useFilters(): Filters {
  const [search, setSearch] = useSearchParams();
  const { zone } = useCaller();
  const get = (filter: Filter) => search.get(filter) ?? '';
  const to = instantOf(get('to'), zone);

  return {
    get,
    set: (filter, value) => {
      const next = new URLSearchParams(search);
      if (value) next.set(filter, value);
      else next.delete(filter);
      setSearch(next, { replace: true });
    },
    request: {
      day: get('day') || undefined,
      from: instantOf(get('from'), zone)?.toISOString(),
      to: to ? new Date(to.getTime() + restOfMinuteMs).toISOString() : undefined,
      kind: get('kind') || undefined,
      actor_id: get('actor') || undefined,
      about: get('about') || undefined,
      account: get('account') || undefined,
      before: /^\d+$/.test(get('upto')) ? Number(get('upto')) + 1 : undefined,
    },
  };
}
