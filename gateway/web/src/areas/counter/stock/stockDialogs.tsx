import type { counter } from '@api';
import { usePages } from '../../../api/pages';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { Listed } from '../../../ui/Loaded';
import { NumberField } from '../../../ui/NumberField';
import { announce } from '../../../ui/toasts';
import { useDraft } from '../../../ui/useDraft';
import { facts } from '../../offers/words';
import { useCounterWords } from '../words';

interface Props {
  item: counter.StockView;
  onClose: () => void;
}

const mostCounted = 1_000_000_000;

/** Counts an item, which also begins to track it. */
export function CountDialog({ item, onClose }: Props) {
  const t = useText();
  const words = useCounterWords().stock;
  const { item_id, name } = item;
  const [{ quantity, low_at, note }, bind] = useDraft({
    quantity: null as number | null,
    low_at: item.low_at as number | null,
    note: '',
  });

  async function count(counted: number) {
    const request = { item_id, quantity: counted, low_at: low_at ?? 0, note: note.trim() || null };
    await send('PUT /api/v1/stock/{item_id}', request);
    announce(words.nowAt(name, counted));
  }

  async function stopTracking() {
    onClose();
    await send('DELETE /api/v1/stock/{item_id}', { item_id });
    announce(words.stopped(name));
  }

  return (
    <FormDialog
      title={`${words.reasons.count} · ${name}`}
      submit={t.common.save}
      onSubmit={quantity === null ? null : () => count(quantity)}
      onClose={onClose}
      aside={
        item.quantity !== null && (
          <Button look="danger" onPress={stopTracking}>
            {words.stop}
          </Button>
        )
      }
    >
      {item.quantity !== null && <p className="muted">{words.expected(item.quantity)}</p>}
      <div className="pair">
        <NumberField label={words.counted} min={0} max={mostCounted} {...bind('quantity')} />
        <NumberField label={words.lowMark} min={0} max={mostCounted} {...bind('low_at')} />
      </div>
      <TextField label={t.till.shifts.note} maxLength={200} {...bind('note')} />
    </FormDialog>
  );
}

export function MoveDialog({ item, reason, onClose }: Props & { reason: 'delivery' | 'waste' }) {
  const t = useText();
  const words = useCounterWords().stock;
  const [{ quantity, note }, bind] = useDraft({ quantity: null as number | null, note: '' });

  async function move(moved: number) {
    const request = { item_id: item.item_id, reason, quantity: moved, note: note.trim() || null };
    const now = await send('POST /api/v1/stock/{item_id}/movements', request);
    announce(words.nowAt(now.name, now.quantity ?? 0));
  }

  return (
    <FormDialog
      title={`${words.reasons[reason]} · ${item.name}`}
      submit={t.till.shifts.record}
      onSubmit={quantity ? () => move(quantity) : null}
      onClose={onClose}
    >
      <NumberField label={words.howMany} min={1} max={1_000_000} {...bind('quantity')} />
      <TextField label={t.till.shifts.note} maxLength={200} {...bind('note')} />
    </FormDialog>
  );
}

function Movement({ movement: { reason, at, note, change, left }, by }: counter.MovementView) {
  const words = useCounterWords().stock;
  const { moment } = useFormat();
  return (
    <li className="item">
      <div>
        <strong>{words.reasons[reason]}</strong>
        <p className="muted">{facts(moment(at), by, note)}</p>
      </div>
      <div className="item-figures">
        <span className="amount">{change < 0 ? `−${-change}` : `+${change}`}</span>
        <span className="muted">{words.inStock(left)}</span>
      </div>
    </li>
  );
}

export function MovementsDialog({ item: { item_id, name }, onClose }: Props) {
  const words = useCounterWords().stock;
  const pages = usePages(
    'GET /api/v1/stock/{item_id}/movements',
    { item_id },
    { cursor: 'before' },
  );
  return (
    <Dialog title={`${words.movements} · ${name}`} onClose={onClose}>
      <Listed pages={pages} items={(page) => page.movements} empty={words.noMovements}>
        {(movements) => (
          <ul className="list">
            {movements.map((view) => (
              <Movement key={view.movement.position} {...view} />
            ))}
          </ul>
        )}
      </Listed>
    </Dialog>
  );
}
