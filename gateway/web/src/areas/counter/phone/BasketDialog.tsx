import type { counter, Refusal } from '@api';
import { useState } from 'react';
import { cache } from '../../../api/cache';
import { RefusedError } from '../../../api/failures';
import { useStore } from '../../../base/store';
import { useFormat } from '../../../format';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { ChoiceField } from '../../../ui/fields';
import { Empty, Explained, Notice } from '../../../ui/Notice';
import { summed, type Entry } from '../menu/basket';
import { BasketLines } from '../menu/BasketLines';
import { useCounterWords } from '../words';
import { limits, type Visit, type Visiting } from './visit';

/** A refusal in words for a customer, where those for staff would not do. */
function Reason({ error, entries }: { error: RefusedError; entries: Entry[] }) {
  const words = useCounterWords().phone;
  const { code, details } = error.refused;
  const [, index] = /^lines\[(\d+)\]/.exec(details.field ?? '') ?? [];
  const entry = entries[Number(index)];
  if (entry) return code === 'sold_out' ? words.short(entry.name) : words.menuChanged;
  const sentences: Partial<Record<Refusal, string>> = words.refusals;
  return sentences[code] ?? <Explained error={error} />;
}

interface Props {
  menu: counter.PhoneMenu;
  visiting: Visiting;
  onClose: () => void;
}

export function BasketDialog({ menu, visiting, onClose }: Props) {
  const words = useCounterWords().phone;
  const { money } = useFormat();
  const { entries, seat, key } = useStore(visiting.store);
  const [isSending, setSending] = useState(false);
  const [error, setError] = useState<unknown>(null);
  const { total, isReady } = summed(entries, menu.dishes);
  const seats = Array.from({ length: menu.seats ?? 0 }, (_, index) => String(index + 1));
  const isSeated = seats.length === 0 || seats.includes(String(seat));
  const isInDoubt = key !== null && !isSending;

  function change(changes: Partial<Visit>) {
    setError(null);
    visiting.change(changes);
  }

  async function send() {
    setSending(true);
    setError(null);
    try {
      await visiting.send();
      onClose();
      window.scrollTo(0, 0);
    } catch (failure) {
      setError(failure);
      void cache.invalidateQueries({ queryKey: ['read'] });
    } finally {
      setSending(false);
    }
  }

  return (
    <Dialog title={words.basket} onClose={onClose} forTapping>
      {entries.length === 0 && <Empty>{words.empty}</Empty>}
      <fieldset className="stack counter-taking" disabled={key !== null}>
        <BasketLines
          entries={entries}
          dishes={menu.dishes}
          most={limits.ofALine}
          onChange={(changed) => change({ entries: changed })}
        />
        {seats.length > 0 && (
          <ChoiceField
            label={words.seat}
            options={seats.map((number) => [number, number])}
            value={String(seat)}
            onChange={(number) => change({ seat: Number(number) })}
          />
        )}
      </fieldset>
      <p className="muted">
        {menu.seats === null ? words.onTheBill : words.payWhenItComes}{' '}
        {menu.has_extras && words.extras}
      </p>
      {error instanceof RefusedError ? (
        <Notice tone="refused">
          <Reason error={error} entries={entries} />
        </Notice>
      ) : (
        !menu.in_play && <Notice tone="warning">{words.refusals.table_not_in_play}</Notice>
      )}
      {isInDoubt && <Notice tone="warning">{words.inDoubt}</Notice>}
      <div className="form-buttons">
        {isInDoubt && (
          <Button onPress={() => change({ entries: [], key: null })}>{words.giveUp}</Button>
        )}
        <Button
          look="primary"
          disabled={key === null && !(isReady && isSeated && menu.in_play)}
          onPress={send}
        >
          {isInDoubt ? words.again : `${words.send} · ${money(total)}`}
        </Button>
      </div>
    </Dialog>
  );
}
