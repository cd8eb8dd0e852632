import type { Refusal, Refused } from '@api';
import { createStore } from '../base/store';
import { RefusedError, UnansweredError } from './failures';
import { address, withQuery, type ReplyOf, type RequestOf, type Route } from './routes';

/** What every request and socket says about the caller, besides the cookie. */
export const scope: { venue?: string; token?: string } = {};

/** The user this page is for. The server refuses it any cookie of someone else's. */
export const actor = createStore<string | undefined>(undefined);

/** Whether the server answered the latest attempt to reach it. */
export const reachable = createStore(true);

/** A reply, with the last log position it reflects. */
export interface Answer<T> {
  data: T;
  position: number;
}

export interface CallOptions {
  idempotencyKey?: string;
  /** A manager's token, for the command with that key. */
  approval?: string;
  dryRun?: boolean;
  /** In place of the chosen venue. */
  venue?: string;
  /** Sent as the body. The request's fields then go in the query string. */
  file?: Blob;
}

type Envelope<T> = { success: true; data: T } | { success: false; error: Refused };

/** Weak Wi-Fi can hold a request open for minutes without failing it. */
const patienceMs = { request: 15_000, upload: 120_000 };

function prepare<R extends Route>(route: R, request: RequestOf<R>, options: CallOptions): Request {
  const { method, path, fields } = address(route, request);
  const isJson = method !== 'GET' && method !== 'DELETE' && !options.file;

  const headers = new Headers();
  if (isJson) headers.set('Content-Type', 'application/json');
  if (options.file) headers.set('Content-Type', 'application/octet-stream');
  if (method !== 'GET') headers.set('Baize-Csrf', '1');
  if (options.idempotencyKey) headers.set('Idempotency-Key', options.idempotencyKey);
  if (options.approval) headers.set('Baize-Approval', options.approval);
  if (scope.token) headers.set('Authorization', `Bearer ${scope.token}`);
  const user = actor.get();
  if (user && !path.startsWith('/api/auth/')) headers.set('Baize-Actor', user);
  const venue = options.venue ?? scope.venue;
  if (venue) headers.set('Baize-Venue', venue);

  return new Request(withQuery(path, { ...(isJson ? {} : fields), dry_run: options.dryRun }), {
    method,
    headers,
    body: isJson ? JSON.stringify(fields) : options.file,
    signal: AbortSignal.timeout(options.file ? patienceMs.upload : patienceMs.request),
  });
}

/** These are 503s too, but verdicts: it is another server of the chain that did not answer. */
const outOfReach: Refusal[] = ['home_unreachable', 'venue_offline', 'core_unreachable'];

async function exchange<T>(
  request: Request,
  open: (response: Response) => Promise<Envelope<T>>,
): Promise<Answer<T>> {
  let response: Response;
  let envelope: Envelope<T>;
  try {
    response = await fetch(request);
    envelope = await open(response);
    if (response.status === 503 && (envelope.success || !outOfReach.includes(envelope.error.code)))
      throw new Error('The server is busy');
  } catch (cause) {
    reachable.set(false);
    throw new UnansweredError(request.url, { cause });
  }
  reachable.set(true);
  if (!envelope.success) throw new RefusedError(envelope.error);
  return { data: envelope.data, position: Number(response.headers.get('Baize-Seq')) };
}

/** One attempt at any route. Rejects with a `RefusedError` or an `UnansweredError`. */
export async function call<R extends Route>(
  route: R,
  request: RequestOf<R>,
  options: CallOptions = {},
): Promise<Answer<ReplyOf<R>>> {
  return exchange(prepare(route, request, options), (response) => response.json());
}

/** As `call`, for the rows of a report as CSV. */
export async function callForCsv<R extends Route>(
  route: R,
  request: RequestOf<R>,
  venue?: string,
): Promise<Blob> {
  const prepared = prepare(route, { ...request, format: 'csv' }, { venue });
  const open = async (response: Response): Promise<Envelope<Blob>> =>
    response.ok
      ? { success: true, data: await response.blob() }
      : (response.json() as Promise<Envelope<Blob>>);
  return (await exchange(prepared, open)).data;
}
