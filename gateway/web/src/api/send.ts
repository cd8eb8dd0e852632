import { backoff } from '../base/backoff';
import { keptInTab } from '../base/storage';
import { createStore } from '../base/store';
import { askApproval, needsApproval } from './approval';
import { cache, noticeSignOut } from './cache';
import { call } from './call';
import { ReadOnlyError } from './failures';
import { newKey, Outbox } from './outbox';
import { areCommandsHeld } from './past';
import { address, type Command, type ReplyOf, type RequestOf } from './routes';

interface Letter {
  route: Command;
  request: RequestOf<Command>;
  approval?: string;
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
    attempt: async ({ route, request, approval }, idempotencyKey) =>
      (await call(route, request, { idempotencyKey, approval })).data,
    pause: (failures) => new Promise((resolve) => setTimeout(resolve, backoff(failures))),
  });
  opened.waiting.subscribe(() => unanswered.set(opened.waiting.get()));
  outbox = opened;
  return opened.resume().map(refreshAfter);
}

/** The replies to commands that are with a manager, or on their way back, by their JSON. */
const escalated = new Map<string, Promise<unknown>>();

/** The refusal has spent the first key, so the approval is for a new one. */
async function postApproved(box: Outbox<Letter>, letter: Letter, refusal: Error) {
  const key = newKey();
  const approval = await askApproval(address(letter.route, letter.request).path, key, refusal);
  return box.post({ ...letter, approval }, key);
}

async function post(box: Outbox<Letter>, letter: Letter): Promise<unknown> {
  const json = JSON.stringify(letter);
  const joined = escalated.get(json);
  if (joined) return joined;
  try {
    return await box.post(letter);
  } catch (error) {
    if (!needsApproval(error)) throw error;
    const reply =
      escalated.get(json) ?? postApproved(box, letter, error).finally(() => escalated.delete(json));
    escalated.set(json, reply);
    return reply;
  }
}

/**
 * Runs a command exactly once, however long the network takes. Settles when the screen has caught
 * up with it, and rejects only with a `RefusedError`, or a `ReadOnlyError` in a replay. One that
 * needs a manager asks for their PIN.
 */
export function send<R extends Command>(route: R, request: RequestOf<R>): Promise<ReplyOf<R>> {
  if (areCommandsHeld()) return Promise.reject(new ReadOnlyError(route));
  if (!outbox) throw new Error(`Nobody is signed in to send ${route}`);
  return refreshAfter(post(outbox, { route, request }) as Promise<ReplyOf<R>>);
}

/** One attempt at a change that is no command, such as issuing a link. The screen then catches up. */
export async function sendOnce<R extends Command>(route: R, request: RequestOf<R>) {
  if (areCommandsHeld()) throw new ReadOnlyError(route);
  return (await refreshAfter(call(route, request))).data;
}

/** Sends a file, once. An import knows its records by their own keys, so repeating it is safe. */
export async function upload<R extends Command>(route: R, request: RequestOf<R>, file: Blob) {
  if (areCommandsHeld()) throw new ReadOnlyError(route);
  return (await refreshAfter(call(route, request, { file }))).data;
}
