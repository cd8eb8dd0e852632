import type { wallet } from '@api';
import { useState } from 'react';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { FormDialog } from '../../ui/Form';
import { MoneyField } from '../../ui/MoneyField';
import { announce } from '../../ui/toasts';
import { useDrawer } from '../till/useDrawer';
import { Available } from './Available';
import { MethodField, ReasonField, type Method } from './fields';
import { useWhole } from './home';

export function PayOutDialog({ held, onClose }: { held: wallet.WalletView; onClose: () => void }) {
  const t = useText();
  const { payOut, methods } = t.wallets;
  const { money } = useFormat();
  const [amount, setAmount] = useState<number | null>(null);
  const [method, setMethod] = useState<Method>('cash');
  const [reason, setReason] = useState('');
  const { available } = useWhole(held).held;
  const { drawer_id, drawerField } = useDrawer();

  async function pay(amount: number) {
    const request = { player_id: held.player_id, amount, method, reason, drawer_id };
    await send('POST /api/v1/wallets/{player_id}/withdrawals', request);
    announce(payOut.done(money(amount), methods[method]));
  }

  return (
    <FormDialog
      title={payOut.title}
      submit={payOut.title}
      onSubmit={amount && reason.trim() ? () => pay(amount) : null}
      onClose={onClose}
    >
      <p className="muted">{payOut.hint}</p>
      <MoneyField label={t.fields.amount} initial={null} usual={[available]} onChange={setAmount} />
      <Available held={held} amount={amount} />
      <MethodField value={method} onChange={setMethod} />
      <ReasonField value={reason} onChange={setReason} />
      {drawerField}
    </FormDialog>
  );
}
