import type { rake } from '@api';
import { useState } from 'react';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { instantOf } from '../../format/time';
import { useText } from '../../text';
import { undo } from '../../ui/act';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { CheckField, TextField } from '../../ui/fields';
import { Form } from '../../ui/Form';
import { MoneyField } from '../../ui/MoneyField';
import { NumberField } from '../../ui/NumberField';
import { announce } from '../../ui/toasts';
import { useDraft } from '../../ui/useDraft';
import { useCaller } from '../staff/caller';
import { Comparison } from './Comparison';
import { TableField, type PickedTable } from './TableField';

function DropForm({ onCounted }: { onCounted: (take: rake.Take) => void }) {
  const t = useText();
  const { drop } = t.cage;
  const { zone } = useCaller();
  const [table, setTable] = useState<PickedTable | null>(null);
  const [total, setTotal] = useState<number | null>(null);
  const [jackpot, setJackpot] = useState<number | null>(null);
  const [hands, setHands] = useState<number | null>(null);
  const [draft, bind] = useDraft({ ownPeriod: false, start: '', end: '', notes: '' });
  const instant = (wallClock: string) =>
    draft.ownPeriod ? instantOf(wallClock, zone)?.toISOString() : undefined;

  const record = (table_id: string, total_rake: number) =>
    send('POST /api/v1/cash/rake/log', {
      table_id,
      total_rake,
      jackpot_drop: jackpot,
      hands_dealt: hands,
      period_start: instant(draft.start),
      period_end: instant(draft.end),
      notes: draft.notes,
    }).then(onCounted);

  return (
    <Form
      submit={t.cage.record}
      onSubmit={table && total !== null ? () => record(table.id, total) : null}
    >
      <TableField value={table} onChange={setTable} />
      <MoneyField label={drop.rakeInBox} initial={null} onChange={setTotal} />
      <div className="pair">
        <MoneyField label={drop.jackpotInBox} initial={null} onChange={setJackpot} />
        <NumberField label={drop.hands} min={0} max={100_000} value={hands} onChange={setHands} />
      </div>
      <TextField label={drop.notes} maxLength={200} {...bind('notes')} />
      <CheckField label={drop.setPeriod} {...bind('ownPeriod')} />
      {draft.ownPeriod && (
        <>
          <TextField label={t.fields.period_start} type="datetime-local" {...bind('start')} />
          <TextField label={t.fields.period_end} type="datetime-local" {...bind('end')} />
        </>
      )}
      <p className="muted">{draft.ownPeriod ? drop.inZone(zone) : drop.usualPeriod}</p>
    </Form>
  );
}

function DropResult({ take, onClose }: { take: rake.Take; onClose: () => void }) {
  const t = useText();
  const { drop } = t.cage;
  const { moment } = useFormat();

  async function takeBack() {
    // A toast cannot be seen behind a dialog, and neither could a refusal.
    onClose();
    await undo(take.action);
    announce(t.common.undone);
  }

  return (
    <>
      <p className="muted">{drop.period(moment(take.period_start ?? take.at), moment(take.at))}</p>
      <Comparison
        headings={drop.headings}
        lines={[
          { name: drop.rake, counted: take.total_rake ?? 0, difference: take.rake },
          { name: drop.jackpot, counted: take.total_jackpot ?? 0, difference: take.jackpot_drop },
        ]}
      />
      <div className="form-buttons">
        <Button icon="undo" onPress={takeBack}>
          {t.common.undo}
        </Button>
        <Button look="primary" onPress={onClose}>
          {t.cage.done}
        </Button>
      </div>
    </>
  );
}

/** The count of a table's drop box, and then what it added to the hands already entered. */
export function DropDialog({ onClose }: { onClose: () => void }) {
  const { drop } = useText().cage;
  const [take, setTake] = useState<rake.Take>();
  return (
    <Dialog title={take ? drop.counted : drop.title} onClose={onClose}>
      {take ? <DropResult take={take} onClose={onClose} /> : <DropForm onCounted={setTake} />}
    </Dialog>
  );
}
