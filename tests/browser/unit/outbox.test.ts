import type { Refusal, Refused } from '@api';
import assert from 'node:assert/strict';
import { webcrypto } from 'node:crypto';
import { test } from 'node:test';
import { RefusedError, UnansweredError } from '../../../gateway/web/src/api/failures';
import { Outbox } from '../../../gateway/web/src/api/outbox';

// Node 18 has no global `crypto`.
if (!('crypto' in globalThis)) Object.assign(globalThis, { crypto: webcrypto });

const lost = new UnansweredError();
const refused = (code: Refusal) => new RefusedError({ code } as Refused);
const never = new Promise<never>(() => undefined);

/** A tab whose attempts meet the given outcomes in turn. Each `open` is a reload. */
function tab(...outcomes: unknown[]) {
  const attempts: [command: string, key: string][] = [];
  let stored: string | null = null;
  const open = () =>
    new Outbox<string>({
      slot: { read: () => stored, write: (value) => (stored = value) },
      pause: () => Promise.resolve(),
      attempt: (command, key) => {
        const outcome = outcomes[attempts.push([command, key]) - 1];
        return outcome instanceof Error ? Promise.reject(outcome) : Promise.resolve(outcome);
      },
    });
  return {
    open,
    commands: () => attempts.map(([command]) => command),
    keys: () => new Set(attempts.map(([, key]) => key)).size,
  };
}

test('an unanswered command is tried again under the same key', async () => {
  const { open, commands, keys } = tab(lost, lost, 'done');
  assert.equal(await open().post('buy in'), 'done');
  assert.deepEqual([commands().length, keys()], [3, 1]);
  assert.deepEqual(open().resume(), []);
});

test('a second tap joins the first, but the same command later is a new one', async () => {
  const { open, keys } = tab('first', 'second');
  const outbox = open();
  const taps = [outbox.post('buy in'), outbox.post('buy in')];
  assert.deepEqual(await Promise.all(taps), ['first', 'first']);
  assert.equal(await outbox.post('buy in'), 'second');
  assert.equal(keys(), 2);
});

test('a command waits for the one before it', async () => {
  const { open, commands } = tab(lost, 'bought', 'cashed');
  const outbox = open();
  await Promise.all([outbox.post('buy in'), outbox.post('cash out')]);
  assert.deepEqual(commands(), ['buy in', 'buy in', 'cash out']);
});

test('a reload sends an unanswered command again under its key', async () => {
  const { open, commands, keys } = tab(never, 'done');
  void open().post('buy in');
  assert.deepEqual(await Promise.all(open().resume()), ['done']);
  assert.deepEqual([commands().length, keys()], [2, 1]);
});

test('a refusal is an answer, and does not hold up the next command', async () => {
  const { open } = tab(refused('player_cashed_out'), 'done');
  const outbox = open();
  await assert.rejects(outbox.post('buy in'), RefusedError);
  assert.equal(await outbox.post('undo'), 'done');
  assert.deepEqual(open().resume(), []);
});

test('a command turned away at its first attempt is not sent after the sign-in', async () => {
  const { open } = tab(refused('unauthenticated'));
  await assert.rejects(open().post('buy in'), RefusedError);
  assert.deepEqual(open().resume(), []);
});

test('being signed out keeps an unanswered key for after the sign-in', async () => {
  const { open, keys } = tab(lost, refused('unauthenticated'), 'done');
  await assert.rejects(open().post('buy in'), RefusedError);
  assert.deepEqual(await Promise.all(open().resume()), ['done']);
  assert.equal(keys(), 1);
});
