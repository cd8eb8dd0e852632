import type { Slot } from '../base/storage';
import { createStore } from '../base/store';
import { isRefused, UnansweredError } from './failures';

export interface OutboxParts<C> {
  /** Where unanswered commands wait out a reload. */
  slot: Slot;
  attempt: (command: C, key: string) => Promise<unknown>;
  /** Resolves when it is time to try again. */
  pause: (failures: number) => Promise<void>;
}

/** `crypto.randomUUID` is withheld over plain HTTP. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * Sends commands in order, each under one idempotency key until it is answered, so that each is
 * recorded exactly once. Commands must survive `JSON.stringify`.
 */
export class Outbox<C> {
  /** How many commands have no answer yet. */
  readonly waiting = createStore(0);

  /** By each command's JSON: its key, which outlives a reload, and its reply, which does not. */
  private readonly keys: Map<string, string>;
  private readonly replies = new Map<string, Promise<unknown>>();
  /** Keys of which an earlier attempt may have been recorded. */
  private readonly inDoubt: Set<string>;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly parts: OutboxParts<C>) {
    this.keys = new Map(JSON.parse(parts.slot.read() ?? '[]') as [string, string][]);
    this.inDoubt = new Set(this.keys.values());
  }

  /** Posting a command that is still unanswered joins it: an impatient second tap adds nothing. */
  post(command: C, freshKey = newKey()): Promise<unknown> {
    const json = JSON.stringify(command);
    const joined = this.replies.get(json);
    if (joined) return joined;

    const key = this.keys.get(json) ?? freshKey;
    this.keys.set(json, key);
    const reply = this.last.then(() => this.deliver(json, key));
    this.last = reply.catch(() => undefined);
    this.replies.set(json, reply);
    this.save();
    return reply;
  }

  /** Posts again whatever an earlier page left unanswered. */
  resume(): Promise<unknown>[] {
    return Array.from(this.keys.keys(), (json) => this.post(JSON.parse(json) as C));
  }

  private async deliver(json: string, key: string): Promise<unknown> {
    let keep = false;
    try {
      return await this.persist(JSON.parse(json) as C, key);
    } catch (error) {
      // Being signed out says nothing about earlier attempts, so their key waits for the sign-in.
      keep = isRefused(error, 'unauthenticated') && this.inDoubt.has(key);
      throw error;
    } finally {
      if (!keep) this.keys.delete(json);
      this.replies.delete(json);
      this.save();
    }
  }

  private async persist(command: C, key: string): Promise<unknown> {
    for (let failures = 0; ; failures++) {
      try {
        return await this.parts.attempt(command, key);
      } catch (error) {
        if (!(error instanceof UnansweredError || isRefused(error, 'too_many_connections')))
          throw error;
      }
      this.inDoubt.add(key);
      await this.parts.pause(failures);
    }
  }

  private save() {
    this.parts.slot.write(JSON.stringify([...this.keys]));
    this.waiting.set(this.replies.size);
  }
}
