import type { Command, ReplyOf, RequestOf } from '../api/routes';
import { send } from '../api/send';
import { announce } from './toasts';

/** The commands whose reply can name the action that an undo takes back. */
export type Undoable = {
  [R in Command]: ReplyOf<R> extends { action: number | null } ? R : never;
}[Command];

export const undo = (action: number) => send('POST /api/v1/actions/{action}/undo', { action });

/** Sends a command, then says what was done in a toast whose Undo takes it back. */
export async function act<R extends Undoable>(
  route: R,
  request: RequestOf<R>,
  done: string | ((reply: ReplyOf<R>) => string),
): Promise<ReplyOf<R>> {
  const reply = await send(route, request);
  const { action } = reply;
  announce(
    typeof done === 'string' ? done : done(reply),
    action === null ? undefined : () => undo(action),
  );
  return reply;
}
