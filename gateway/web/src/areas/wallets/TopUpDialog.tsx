import type { wallet } from '@api';
import { useState } from 'react';
import { useDryRun } from '../../api/dryRun';
import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { TextField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { MoneyField } from '../../ui/MoneyField';
import { Notice } from '../../ui/Notice';
import { announce } from '../../ui/toasts';
import { useDrawer } from '../till/useDrawer';
import { MethodField, type Method } from './fields';

const route = 'POST /api/v1/wallets/{player_id}/deposits';

/** Words the bonus and the tokens that a deposit earns. Empty when it earns none. */
export function useEarnings() {
  const t = useText().wallets;
  const { money } = useFormat();
  return ({ bonus, tokens }: wallet.Deposit) =>
    [bonus > 0 && t.topUp.bonus(money(bonus)), tokens > 0 && t.counts.tokens(tokens)]
      .filter(Boolean)
      .join(', ');
}

export function TopUpDialog({ playerId, onClose }: { playerId: string; onClose: () => void }) {
  const t = useText();
  const { topUp } = t.wallets;
  const { money } = useFormat();
  const earningsOf = useEarnings();
  const [amount, setAmount] = useState<number | null>(null);
  const [method, setMethod] = useState<Method>('cash');
  const [reference, setReference] = useState('');
  const { drawer_id, drawerField } = useDrawer();
  const offers = useRead('GET /api/v1/top-up-offers', {}).data?.offers ?? [];
  const thresholds = new Set(offers.flatMap((offer) => (offer.is_active ? offer.min_amount : [])));
  const request = amount ? { player_id: playerId, amount, method } : null;
  const { data: foreseen } = useDryRun(route, request);
  const earns = foreseen && earningsOf(foreseen);

  async function deposit(request: wallet.MakeDeposit) {
    const noted = method !== 'cash' && reference.trim();
    const made = await send(route, { ...request, drawer_id, reference: noted || undefined });
    const earned = earningsOf(made);
    announce(earned ? topUp.doneWith(money(made.amount), earned) : topUp.done(money(made.amount)));
  }

  return (
    <FormDialog
      title={topUp.title}
      submit={amount ? topUp.submit(money(amount)) : topUp.title}
      onSubmit={request && (() => deposit(request))}
      onClose={onClose}
    >
      <MoneyField
        label={t.fields.amount}
        initial={null}
        usual={[...thresholds]}
        onChange={setAmount}
      />
      <MethodField value={method} onChange={setMethod} />
      {method !== 'cash' && (
        <TextField
          label={topUp.reference}
          maxLength={100}
          value={reference}
          onChange={setReference}
        />
      )}
      {drawerField}
      {earns && <Notice tone="good">{topUp.earns(earns)}</Notice>}
    </FormDialog>
  );
}
