import type { audit } from '@api';
import { skipToken, useQuery } from '@tanstack/react-query';
import { cache } from '../../../api/cache';
import { call } from '../../../api/call';
import { RefusedError } from '../../../api/failures';
import { sendOnce } from '../../../api/send';
import { createStore, useStore } from '../../../base/store';

interface Started {
  run: number;
  request: audit.StartRun;
}

/** By tool. They outlast a screen, so that one can follow a finding's events and come back. */
const started = createStore<Partial<Record<audit.Tool, Started>>>({});

const followMs = 400;

const keyOf = (run?: number) => ['run', run];

async function show(run: number) {
  const { data } = await call('GET /api/v1/runs/{run}', { run });
  // A run's end can change the status, the warnings and any row.
  if (data.state !== 'running') await cache.invalidateQueries({ queryKey: ['read'] });
  return data;
}

/** Starts a tool, and follows the latest run of it that this tab started. */
export function useRun(tool: audit.Tool) {
  const latest = useStore(started)[tool];
  const { data, error } = useQuery({
    queryKey: keyOf(latest?.run),
    queryFn: latest ? () => show(latest.run) : skipToken,
    enabled: ({ state }) => !state.data?.report && !(state.error instanceof RefusedError),
    refetchInterval: followMs,
    gcTime: Infinity,
  });

  async function start(options: Omit<audit.StartRun, 'tool'> = {}) {
    const request = { ...options, tool };
    const run = await sendOnce('POST /api/v1/runs', request);
    // Numbers start again with the server, so an older run may be held under this one.
    cache.setQueryData(keyOf(run.run), run);
    started.set({ ...started.get(), [tool]: { run: run.run, request } });
  }

  return {
    start,
    request: latest?.request,
    reading: { data, error },
    isRunning: data?.state === 'running' && !(error instanceof RefusedError),
  };
}

export type Running = ReturnType<typeof useRun>;
