import { useState } from 'react';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { FormDialog } from '../../ui/Form';
import { MoneyField } from '../../ui/MoneyField';
import { announce } from '../../ui/toasts';
import { LastDayField, ReasonField } from './fields';

export function CompDialog({ playerId, onClose }: { playerId: string; onClose: () => void }) {
  const t = useText();
  const { comp, give, given, topUp } = t.wallets;
  const { money } = useFormat();
  const [amount, setAmount] = useState<number | null>(null);
  const [end, setEnd] = useState<string | null>(null);
  const [reason, setReason] = useState('');

  async function grant(amount: number) {
    const request = { player_id: playerId, amount, expires_at: end, reason };
    await send('POST /api/v1/wallets/{player_id}/bonuses', request);
    announce(given(topUp.bonus(money(amount))));
  }

  return (
    <FormDialog
      title={comp.title}
      submit={give}
      onSubmit={amount && reason.trim() ? () => grant(amount) : null}
      onClose={onClose}
    >
      <p className="muted">{comp.hint}</p>
      <MoneyField label={t.fields.amount} initial={null} onChange={setAmount} />
      <ReasonField value={reason} onChange={setReason} />
      <LastDayField onChange={setEnd} />
    </FormDialog>
  );
}
