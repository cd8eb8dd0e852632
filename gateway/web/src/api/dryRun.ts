import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { call } from './call';
import type { Reading } from './read';
import type { Command, ReplyOf, RequestOf } from './routes';

/**
 * What a command would answer, with nothing recorded. Nothing is asked while `request` is null.
 * With `steady`, the last answer covers the wait.
 */
export function useDryRun<R extends Command>(
  route: R,
  request: RequestOf<R> | null,
  { steady = false } = {},
): Reading<ReplyOf<R>> {
  const { data, error } = useQuery({
    queryKey: ['dry run', route, request],
    queryFn: request ? () => call(route, request, { dryRun: true }) : skipToken,
    gcTime: 0,
    placeholderData: steady ? keepPreviousData : undefined,
  });
  return { data: data?.data, error };
}
