import { useState } from 'react';
import { send } from '../../api/send';
import { useText } from '../../text';
import { ChoiceField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { NumberField } from '../../ui/NumberField';
import { announce } from '../../ui/toasts';
import { ReasonField } from './fields';

const units = ['points', 'tokens'] as const;

export function RewardsDialog({ playerId, onClose }: { playerId: string; onClose: () => void }) {
  const t = useText().wallets;
  const [unit, setUnit] = useState<(typeof units)[number]>('points');
  const [count, setCount] = useState<number | null>(null);
  const [reason, setReason] = useState('');

  async function grant(count: number) {
    const request = { player_id: playerId, unit, count, reason };
    await send('POST /api/v1/wallets/{player_id}/rewards', request);
    announce(t.given(t.counts[unit](count)));
  }

  return (
    <FormDialog
      title={t.rewards}
      submit={t.give}
      onSubmit={count && reason.trim() ? () => grant(count) : null}
      onClose={onClose}
    >
      <ChoiceField
        hideLabel
        label={t.rewards}
        options={units.map((option) => [option, t.holdings[option]] as const)}
        value={unit}
        onChange={setUnit}
      />
      <NumberField label={t.howMany} min={1} max={1e9} value={count} onChange={setCount} />
      <ReasonField value={reason} onChange={setReason} />
    </FormDialog>
  );
}
