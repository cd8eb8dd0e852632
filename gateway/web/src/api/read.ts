import { keepPreviousData, queryOptions, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { cache } from './cache';
import { call, type Answer } from './call';
import { asOf, keepingOf, usePast } from './past';
import { address, type Query, type ReplyOf, type RequestOf } from './routes';
import { follow } from './socket';

/** What a screen knows of something: neither field while it loads, both when it has gone stale. */
export interface Reading<T> {
  data: T | undefined;
  error: Error | null;
}

/** Replies and socket messages race, and the later position wins. */
function later<T>(held: Answer<T> | undefined, fresh: Answer<T>): Answer<T> {
  return held && held.position > fresh.position ? held : fresh;
}

function options<R extends Query>(route: R, request: RequestOf<R>) {
  const queryKey = ['read', route, request];
  return queryOptions({
    queryKey,
    queryFn: async () => {
      const before = cache.getQueryData(queryKey);
      const fresh = await call(route, request);
      const held = cache.getQueryData<typeof fresh>(queryKey);
      // What was held before asking cannot be newer, even if a restored backup took the log back.
      return held === before ? fresh : later(held, fresh);
    },
  });
}

/** Reads once, outside rendering. */
export async function read<R extends Query>(route: R, request: RequestOf<R>): Promise<ReplyOf<R>> {
  return (await cache.query(options(route, request))).data;
}

/**
 * Reads a route, and again after each command. With `steady`, the last reply covers the wait.
 * Nothing is asked unless `when`.
 */
export function useRead<R extends Query>(
  route: R,
  request: RequestOf<R>,
  { steady = false, when = true } = {},
): Reading<ReplyOf<R>> {
  const past = usePast();
  const { data, error } = useQuery({
    ...options(route, asOf(past, route, request)),
    ...keepingOf(past),
    enabled: when,
    placeholderData: steady || past ? keepPreviousData : undefined,
  });
  return { data: data?.data, error };
}

/**
 * As `useRead`, and follows other people's changes through the route's socket. It also reads every
 * `checkMs`, which is how it finds a socket that has died in silence.
 */
export function useLive<R extends Query>(
  route: R,
  request: RequestOf<R>,
  { checkMs = 30_000 } = {},
): Reading<ReplyOf<R>> {
  const reading = useRead(route, request);
  const isFollowed = !usePast() && reading.data !== undefined;
  const json = JSON.stringify(request);

  useEffect(() => {
    if (!isFollowed) return undefined;
    const request = JSON.parse(json) as RequestOf<R>;
    const { queryKey } = options(route, request);
    const { path, fields } = address(route, request);
    const readAgain = () => cache.invalidateQueries({ queryKey }, { cancelRefetch: false });
    let heard: Answer<unknown> | undefined;

    async function isBehind() {
      await readAgain();
      const held = cache.getQueryData(queryKey);
      // At one position, only the clock can have changed a reply.
      if (held?.position === heard?.position) return false;
      return JSON.stringify(held?.data) !== JSON.stringify(heard?.data);
    }

    return follow<ReplyOf<R> | null>(path, fields, {
      onMessage: (message) => {
        heard = message;
        // Null stands for a refusal, whose reason only a request can give.
        if (message.data === null) void readAgain();
        else cache.setQueryData<typeof message>(queryKey, (held) => later(held, message));
      },
      onLost: () => void readAgain(),
      check: { everyMs: checkMs, isBehind },
    });
  }, [route, json, isFollowed, checkMs]);

  return reading;
}
