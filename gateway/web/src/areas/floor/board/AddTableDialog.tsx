import { useState } from 'react';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { NumberField } from '../../../ui/NumberField';
import { useRoom } from '../Room';

export function AddTableDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const last = useRoom().tables.at(-1)?.table_number ?? 0;
  const [number, setNumber] = useState<number | null>(last + 1);
  const [notes, setNotes] = useState('');
  const add = (table_number: number) =>
    act('POST /api/v1/cash/tables', { table_number, notes }, t.floor.tables.added(table_number));

  return (
    <FormDialog
      title={t.floor.tables.add}
      submit={t.floor.tables.add}
      onSubmit={number === null ? null : () => add(number)}
      onClose={onClose}
    >
      <NumberField
        label={t.floor.tables.number}
        min={1}
        max={9999}
        value={number}
        onChange={setNumber}
      />
      <TextField label={t.floor.notes} maxLength={200} value={notes} onChange={setNotes} />
    </FormDialog>
  );
}
