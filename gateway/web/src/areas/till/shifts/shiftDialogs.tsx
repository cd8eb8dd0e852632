import type { drawer } from '@api';
import { useState } from 'react';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { MoneyField } from '../../../ui/MoneyField';
import { announce } from '../../../ui/toasts';
import { ReasonDialog } from '../ReasonDialog';

interface Props {
  shiftId: string;
  onClose: () => void;
}

export function MoveDialog({ shiftId, kind, onClose }: Props & { kind: drawer.MovementKind }) {
  const { till, failure } = useText();
  const { money } = useFormat();
  const [amount, setAmount] = useState<number | null>(null);
  const title = till.shifts.movements[kind];

  async function record(amount: number, reason: string) {
    await send('POST /api/v1/shifts/{shift_id}/movements', {
      shift_id: shiftId,
      kind,
      amount,
      reason,
    });
    announce(`${title}${failure.marks.colon}${money(amount)}`);
  }

  return (
    <ReasonDialog
      title={title}
      submit={till.shifts.record}
      onSubmit={amount ? (reason) => record(amount, reason) : null}
      onClose={onClose}
    >
      <MoneyField label={till.amount} initial={null} onChange={setAmount} />
    </ReasonDialog>
  );
}

export function CloseDialog({ shiftId, onClose }: Props) {
  const words = useText().till.shifts;
  const [counted, setCounted] = useState<number | null>(null);
  const [note, setNote] = useState('');
  const close = (counted_cash: number) =>
    send('POST /api/v1/shifts/{shift_id}/close', {
      shift_id: shiftId,
      counted_cash,
      note: note.trim() || null,
    });

  return (
    <FormDialog
      title={words.close}
      submit={words.close}
      onSubmit={counted === null ? null : () => close(counted)}
      onClose={onClose}
    >
      <MoneyField label={words.counted} initial={null} onChange={setCounted} />
      <TextField label={words.note} value={note} onChange={setNote} />
    </FormDialog>
  );
}
