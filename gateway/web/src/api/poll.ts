import { useQuery } from '@tanstack/react-query';
import { call } from './call';
import type { Reading } from './read';
import type { Query, ReplyOf, RequestOf } from './routes';

/** As `useRead`, and again every `everyMs`, for what changes with no event to tell of it. */
export function usePolled<R extends Query>(
  route: R,
  request: RequestOf<R>,
  everyMs: number,
): Reading<ReplyOf<R>> {
  const { data, error } = useQuery({
    queryKey: ['read', route, 'polled', request],
    queryFn: () => call(route, request),
    refetchInterval: everyMs,
  });
  return { data: data?.data, error };
}
