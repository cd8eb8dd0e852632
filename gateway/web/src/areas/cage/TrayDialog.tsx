import { useState } from 'react';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { act } from '../../ui/act';
import { FormDialog } from '../../ui/Form';
import { MoneyField } from '../../ui/MoneyField';
import { TableField, type PickedTable } from './TableField';

/** Chips from the cage to a table's tray, or back. */
export function TrayDialog({ kind, onClose }: { kind: 'fills' | 'credits'; onClose: () => void }) {
  const t = useText();
  const { money } = useFormat();
  const [amount, setAmount] = useState<number | null>(null);
  const [table, setTable] = useState<PickedTable | null>(null);
  const { title, hint, done } = t.cage[kind];

  const record = ({ id, number }: PickedTable, amount: number) =>
    act(`POST /api/v1/cash/cage/${kind}`, { table_id: id, amount }, done(money(amount), number));

  return (
    <FormDialog
      title={title}
      submit={t.cage.record}
      onSubmit={table && amount ? () => record(table, amount) : null}
      onClose={onClose}
    >
      <p className="muted">{hint}</p>
      <MoneyField label={t.fields.amount} initial={null} onChange={setAmount} />
      <TableField value={table} onChange={setTable} />
    </FormDialog>
  );
}
