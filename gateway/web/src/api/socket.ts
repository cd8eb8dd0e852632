import { backoff } from '../base/backoff';
import { reachable, scope, type Answer } from './call';
import { withQuery } from './routes';

export interface Follower<T> {
  onMessage: (message: Answer<T>) => void;
  /** A socket cannot say why it closed. A request can, so this is the time to make one. */
  onLost: () => void;
  /** A connection can die without closing. One that `isBehind` is replaced, and starts afresh. */
  check?: { everyMs: number; isBehind: () => Promise<boolean> };
}

/** A socket's path is its route's under `/ws`, but for two that are in the singular. */
function socketPath(apiPath: string): string {
  return apiPath
    .replace(/^\/api(\/v1)?/, '/ws')
    .replace(/^\/ws\/cash\/waitlists$/, '/ws/cash/waitlist')
    .replace('/ws/cash/sessions/', '/ws/cash/session/');
}

/** Follows the socket behind an API path, resuming after breaks, until the result is called. */
export function follow<T>(apiPath: string, fields: object, follower: Follower<T>): () => void {
  const path = socketPath(apiPath);
  let socket: WebSocket | undefined;
  let after: number | undefined;
  let failures = 0;
  let timer: number | undefined;
  let checkTimer: number | undefined;
  let stopped = false;

  function disconnect() {
    window.clearTimeout(timer);
    if (!socket) return;
    socket.onclose = null;
    socket.close();
  }

  function connect() {
    disconnect();
    const origin = location.origin.replace(/^http/, 'ws');
    socket = new WebSocket(origin + withQuery(path, { ...fields, ...scope, after }));
    socket.onopen = () => {
      failures = 0;
      reachable.set(true);
    };
    socket.onmessage = (event: MessageEvent<string>) => {
      const { data, position } = JSON.parse(event.data) as Answer<T>;
      after = position;
      follower.onMessage({ data, position });
    };
    socket.onclose = () => {
      timer = window.setTimeout(connect, backoff(failures++));
      follower.onLost();
    };
  }

  // A phone that slept or changed network holds a dead socket that never closes.
  function wake() {
    if (!document.hidden) connect();
  }

  function checkLater() {
    const { check } = follower;
    if (!check) return;
    checkTimer = window.setTimeout(() => {
      void check.isBehind().then((behind) => {
        if (stopped) return;
        if (behind) {
          after = undefined;
          connect();
        }
        checkLater();
      });
    }, check.everyMs);
  }

  connect();
  checkLater();
  document.addEventListener('visibilitychange', wake);
  window.addEventListener('online', wake);
  return () => {
    stopped = true;
    window.clearTimeout(checkTimer);
    document.removeEventListener('visibilitychange', wake);
    window.removeEventListener('online', wake);
    disconnect();
  };
}
