import type { cage } from '@api';
import { useState } from 'react';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { act } from '../../ui/act';
import { ChoiceField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { MoneyField } from '../../ui/MoneyField';

const directions: cage.Direction[] = ['from_safe', 'to_safe'];

export function SafeDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const { money } = useFormat();
  const [direction, setDirection] = useState<cage.Direction>('from_safe');
  const [cash, setCash] = useState<number | null>(null);
  const [chips, setChips] = useState<number | null>(null);
  const { safe, kinds, tenders } = t.cage;

  const record = () =>
    act('POST /api/v1/cash/cage/float', { direction, cash, chips }, (slip) =>
      safe.done[direction](money(slip.amount)),
    );

  return (
    <FormDialog
      title={safe.title}
      submit={t.cage.record}
      onSubmit={cash || chips ? record : null}
      onClose={onClose}
    >
      <ChoiceField
        label={safe.direction}
        hideLabel
        options={directions.map((way) => [way, kinds[way]])}
        value={direction}
        onChange={setDirection}
      />
      <MoneyField label={tenders.cash} initial={null} onChange={setCash} />
      <MoneyField label={tenders.chips} initial={null} onChange={setChips} />
    </FormDialog>
  );
}
