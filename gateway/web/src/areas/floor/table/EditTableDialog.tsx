import type { cash } from '@api';
import { useState } from 'react';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { NumberField } from '../../../ui/NumberField';
import { RunningFields } from './RunningFields';
import { termsOf, type Terms } from './terms';

/** Only what was touched is sent, so that a change made meanwhile on another device stands. */
function fieldsOf({ dealer, max_buyin, ...changed }: Partial<Terms>) {
  return {
    ...changed,
    max_buyin: max_buyin === null ? 0 : max_buyin,
    dealer_id: dealer === null ? 'none' : dealer?.id,
  };
}

export function EditTableDialog(props: { table: cash.TableView; onClose: () => void }) {
  const t = useText();
  const { table, onClose } = props;
  const [outward, setOutward] = useState<{ table_number?: number | null; notes?: string }>({});
  const [changed, setChanged] = useState<Partial<Terms>>({});
  const { table_number, notes } = { ...table, ...outward };

  const save = () =>
    act(
      'PUT /api/v1/cash/tables/{table_id}',
      { table_id: table.id, ...outward, ...fieldsOf(changed) },
      (saved) => t.floor.tables.changed(saved.table_number),
    );

  return (
    <FormDialog
      title={t.floor.tables.name(table.table_number)}
      submit={t.common.save}
      onSubmit={table_number === null || changed.min_buyin === null ? null : save}
      onClose={onClose}
    >
      <div className="pair">
        <NumberField
          label={t.floor.tables.number}
          min={1}
          max={9999}
          value={table_number}
          onChange={(table_number) => setOutward({ ...outward, table_number })}
        />
        <TextField
          label={t.floor.notes}
          maxLength={200}
          value={notes}
          onChange={(notes) => setOutward({ ...outward, notes })}
        />
      </div>
      {table.status !== 'closed' && (
        <RunningFields
          tableId={table.id}
          terms={{ ...termsOf(table), ...changed }}
          onChange={(more) => setChanged((held) => ({ ...held, ...more }))}
        />
      )}
    </FormDialog>
  );
}
