import type { home } from '@api';
import { useState } from 'react';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { FormDialog } from '../../../ui/Form';
import { MoneyField } from '../../../ui/MoneyField';
import { announce } from '../../../ui/toasts';
import { correctEntry, recordEntry, voidEntry } from './entries';

interface Props {
  entry: home.Movement;
  /** The entry in words. */
  told: string;
  onClose: () => void;
}

export function CorrectDialog({ entry, told, onClose }: Props) {
  const t = useText();
  const format = useFormat();
  const [amount, setAmount] = useState<number | null>(entry.amount);
  const was = format.money(entry.amount);

  async function correct(amount: number) {
    await correctEntry(entry, amount);
    announce(t.sheet.correctedTo(was, format.money(amount)), () =>
      correctEntry(entry, entry.amount),
    );
  }

  async function strike() {
    onClose();
    await voidEntry(entry);
    announce(t.sheet.voided(was), () => recordEntry(entry));
  }

  return (
    <FormDialog
      title={t.sheet.correct}
      submit={t.common.save}
      onSubmit={amount && amount !== entry.amount ? () => correct(amount) : null}
      onClose={onClose}
      aside={
        <Button look="danger" onPress={strike}>
          {t.common.void}
        </Button>
      }
    >
      <p>{told}</p>
      <MoneyField label={t.fields.amount} initial={entry.amount} onChange={setAmount} />
    </FormDialog>
  );
}
