import { keepPreviousData, useInfiniteQuery, type InfiniteData } from '@tanstack/react-query';
import { useEffect } from 'react';
import { cache } from './cache';
import { call, type Answer } from './call';
import { asOf, keepingOf, usePast } from './past';
import type { Reading } from './read';
import { address, type Query, type ReplyOf, type RequestOf } from './routes';
import { follow } from './socket';

type Cursor = string | number | null;
type Paged = { [R in Query]: ReplyOf<R> extends { next: Cursor } ? R : never }[Query];

export interface Pages<T> extends Reading<T[]> {
  /** Absent on the last page. */
  more?: () => Promise<unknown>;
}

interface Paging<R extends Paged> {
  /** The request field that takes a page's `next`. */
  cursor: keyof RequestOf<R>;
  /** What to ask of the route's socket. The pages are read again when it tells of a change. */
  live?: RequestOf<R>;
  /** Keep showing the last list while another loads. */
  steady?: boolean;
  /** In place of the chosen venue, for a list that is not live. */
  venue?: string;
}

/** A burst of changes costs one reading. */
const settleMs = 200;

/** Reads a list a page at a time. */
export function usePages<R extends Paged>(
  route: R,
  request: RequestOf<R>,
  { cursor, live, steady = false, venue }: Paging<R>,
): Pages<ReplyOf<R>> {
  const past = usePast();
  const asked = asOf(past, route, request);
  const json = JSON.stringify(asked);
  const { data, error, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: ['read', route, 'pages', json, ...(venue ? [venue] : [])],
    queryFn: ({ pageParam }) =>
      call(route, pageParam === null ? asked : { ...asked, [cursor]: pageParam }, { venue }),
    initialPageParam: null as Cursor,
    getNextPageParam: (page): Cursor => page.data.next,
    ...keepingOf(past),
    placeholderData: steady || past ? keepPreviousData : undefined,
  });
  const followed = !past && live && data && JSON.stringify(live);

  useEffect(() => {
    if (!followed) return undefined;
    const queryKey = ['read', route, 'pages', json];
    const { path, fields } = address(route, JSON.parse(followed) as RequestOf<R>);
    let timer: number | undefined;
    const refresh = () => {
      timer ??= window.setTimeout(() => {
        timer = undefined;
        void cache.invalidateQueries({ queryKey });
      }, settleMs);
    };
    // Pages are chained by their cursors, so a message cannot stand in for one of them.
    return follow(path, fields, {
      onMessage: ({ position }) => {
        const held = cache.getQueryData<InfiniteData<Answer<unknown>>>(queryKey)?.pages[0];
        if (!held || held.position < position) refresh();
      },
      onLost: refresh,
    });
  }, [route, json, followed]);

  return {
    data: data?.pages.map((page) => page.data),
    error,
    more: hasNextPage ? fetchNextPage : undefined,
  };
}
