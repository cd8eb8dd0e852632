import { backoff } from '../base/backoff';
import { keptInTab } from '../base/storage';
import { createStore } from '../base/store';
import { cache, noticeSignOut } from './cache';
import { call } from './call';
import { Outbox } from './outbox';
import type { Command, ReplyOf, RequestOf } from './routes';

interface Letter {
  route: Command;
  request: RequestOf<Command>;
}

/** How many of the signed-in user's commands have no answer yet. */
export const unanswered = createStore(0);

let outbox: Outbox<Letter> | undefined;

async function refreshAfter<T>(reply: Promise<T>): Promise<T> {
  try {
    return await reply;
  } catch (error) {
    noticeSignOut(error);
    throw error;
  } finally {
    // After a refusal too: it usually means that the screen was behind.
    await cache.invalidateQueries({ queryKey: ['read'] });
  }
}

/**
 * Opens an outbox, and returns the replies to what it still held. `owner` names the user and the
 * venue, because a key means something only under those it was first sent with.
 */
export function openOutbox(owner: string): Promise<unknown>[] {
  const opened = new Outbox<Letter>({
    slot: keptInTab(`outbox.${owner}`),
    attempt: async ({ route, request }, idempotencyKey) =>
      (await call(route, request, { idempotencyKey })).data,
    pause: (failures) => new Promise((resolve) => setTimeout(resolve, backoff(failures))),
  });
  opened.waiting.subscribe(() => unanswered.set(opened.waiting.get()));
  outbox = opened;
  return opened.resume().map(refreshAfter);
}

/**
 * Runs a command exactly once, however long the network takes. Settles when the screen has caught
 * up with it, and rejects only with a `RefusedError`.
 */
export function send<R extends Command>(route: R, request: RequestOf<R>): Promise<ReplyOf<R>> {
  if (!outbox) throw new Error(`Nobody is signed in to send ${route}`);
  return refreshAfter(outbox.post({ route, request }) as Promise<ReplyOf<R>>);
}

/** One attempt at a change that is no command, such as issuing a link. The screen then catches up. */
export async function sendOnce<R extends Command>(route: R, request: RequestOf<R>) {
  return (await refreshAfter(call(route, request))).data;
}

/** Sends a file, once. An import knows its records by their own keys, so repeating it is safe. */
export async function upload<R extends Command>(route: R, request: RequestOf<R>, file: Blob) {
  return (await refreshAfter(call(route, request, { file }))).data;
}
