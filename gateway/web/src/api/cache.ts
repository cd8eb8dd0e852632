import { QueryCache, QueryClient } from '@tanstack/react-query';
import { isRefused, UnansweredError } from './failures';

/** The query for who is calling. Every other query's key starts with `read`. */
export const callerKey = ['caller'];

/** Asks again who is calling when a request finds the credential gone. */
export function noticeSignOut(error: unknown) {
  if (isRefused(error, 'unauthenticated')) void cache.invalidateQueries({ queryKey: callerKey });
}

export const cache: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onError: (error, query) => {
      if (query.queryKey[0] !== callerKey[0]) noticeSignOut(error);
    },
  }),
  defaultOptions: {
    queries: {
      // The server is in the house: the browser's idea of being online says nothing about it.
      networkMode: 'always',
      retry: false,
      refetchInterval: (query) => query.state.error instanceof UnansweredError && 2000,
    },
  },
});
