import type { wallet } from '@api';
import { useState } from 'react';
import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { FormDialog } from '../../ui/Form';
import { MoneyField } from '../../ui/MoneyField';
import { Failure } from '../../ui/Notice';
import { announce } from '../../ui/toasts';
import { useDrawer } from '../till/useDrawer';
import { methodOf, ReasonField } from './fields';

const quote = 'GET /api/v1/wallets/{player_id}/deposits/{deposit_id}/refund-quote';

function Outcome({ request }: { request: wallet.QuoteRefund }) {
  const t = useText().wallets;
  const { money } = useFormat();
  const { data: refund, error } = useRead(quote, request);
  if (error) return <Failure error={error} />;
  if (!refund) return null;
  return (
    <dl className="facts">
      <dt>{t.refund.takenBack}</dt>
      <dd>{money(refund.bonus_taken_back)}</dd>
      <dt>{t.refund.withheld}</dt>
      <dd>{money(refund.amount - refund.paid_out)}</dd>
      <dt>{t.refund.paidOut}</dt>
      <dd className="amount">
        {money(refund.paid_out)} · {methodOf(refund, t)}
      </dd>
    </dl>
  );
}

interface Props {
  playerId: string;
  deposit: wallet.Deposit;
  onClose: () => void;
}

export function RefundDialog({ playerId, deposit, onClose }: Props) {
  const t = useText();
  const { refund } = t.wallets;
  const { money } = useFormat();
  const left = deposit.amount - deposit.refunded;
  const [amount, setAmount] = useState<number | null>(left);
  const [reason, setReason] = useState('');
  const { drawer_id, drawerField } = useDrawer();
  const request = amount ? { player_id: playerId, deposit_id: deposit.id, amount } : null;

  async function pay(request: wallet.RefundDeposit) {
    const made = await send('POST /api/v1/wallets/{player_id}/deposits/{deposit_id}/refunds', {
      ...request,
      drawer_id,
    });
    announce(t.wallets.payOut.done(money(made.paid_out), methodOf(made, t.wallets)));
  }

  return (
    <FormDialog
      title={refund.title(money(deposit.amount))}
      submit={refund.submit}
      onSubmit={request && reason.trim() ? () => pay({ ...request, reason }) : null}
      onClose={onClose}
    >
      {deposit.bonus > 0 && <p className="muted">{refund.rule}</p>}
      <MoneyField label={t.fields.amount} initial={left} onChange={setAmount} />
      <ReasonField value={reason} onChange={setReason} />
      {drawerField}
      {request && <Outcome request={request} />}
    </FormDialog>
  );
}
