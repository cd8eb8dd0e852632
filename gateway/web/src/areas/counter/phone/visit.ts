// What a phone remembers of its table. It is kept on the device, since each scan opens a new tab.
import type { counter, Refusal } from '@api';
import { call } from '../../../api/call';
import { RefusedError } from '../../../api/failures';
import { newKey } from '../../../api/outbox';
import { keptOnDevice } from '../../../base/storage';
import { createStore } from '../../../base/store';
import { wanted, type Entry } from '../menu/basket';

export interface Visit {
  entries: Entry[];
  seat: number | null;
  /** From when the basket is sent until there is a verdict. Meanwhile it must not change. */
  key: string | null;
  /** Newest first. */
  placed: (counter.PhoneOrder & { entries: Entry[] })[];
}

/** What the server takes from a phone in one order. */
export const limits = { lines: 20, ofALine: 20 };

const blank: Visit = { entries: [], seat: null, key: null, placed: [] };

/** After this long untouched it is another evening, and nothing of the last is shown or sent. */
const lastsMs = 6 * 3600_000;
const mostRemembered = 20;

/** These are given before a request is looked at, so they say nothing of an earlier attempt. */
const undecided: Refusal[] = [
  'unauthenticated',
  'too_many_attempts',
  'too_many_connections',
  'disk_full',
  'store_damaged',
];
/** After these, even this attempt may have been recorded. */
const unknown: Refusal[] = ['outcome_unknown', 'internal_error'];

function isVerdict(error: unknown, isRetry: boolean): boolean {
  if (!(error instanceof RefusedError) || unknown.includes(error.refused.code)) return false;
  return !isRetry || !undecided.includes(error.refused.code);
}

export function openVisit(sticker_id: string) {
  const slot = keptOnDevice(`visit.${sticker_id}`);

  function recall(): Visit {
    const kept = JSON.parse(slot.read() ?? 'null') as { at: number; visit: Visit } | null;
    return kept && Date.now() - kept.at < lastsMs ? kept.visit : blank;
  }

  const store = createStore(recall());
  // A basket that one tab has sent must not wait to be sent in another.
  window.addEventListener('storage', () => store.set(recall()));

  function change(changes: Partial<Visit>) {
    const visit = { ...store.get(), ...changes };
    slot.write(JSON.stringify({ at: Date.now(), visit }));
    store.set(visit);
  }

  /** One attempt. Another, however much later, goes under the same key and so orders nothing more. */
  async function send() {
    const { entries, seat, key: earlier, placed } = store.get();
    const key = earlier ?? newKey();
    change({ key });
    try {
      const { data: order } = await call(
        'POST /api/v1/stickers/{sticker_id}/orders',
        { sticker_id, seat, lines: entries.map(wanted) },
        { idempotencyKey: key },
      );
      const orders = [{ ...order, entries }, ...placed].slice(0, mostRemembered);
      if (store.get().key === key) change({ entries: [], key: null, placed: orders });
    } catch (error) {
      if (store.get().key === key && isVerdict(error, earlier !== null)) change({ key: null });
      throw error;
    }
  }

  return { store, change, send };
}

export type Visiting = ReturnType<typeof openVisit>;
