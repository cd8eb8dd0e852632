import type { roaming } from '@api';
import { useState } from 'react';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { DialogButton } from '../../ui/DialogButton';
import { Money } from '../../ui/figures';
import { FormDialog } from '../../ui/Form';
import { Card } from '../../ui/layout';
import { MoneyField } from '../../ui/MoneyField';
import { Empty } from '../../ui/Notice';
import { announce } from '../../ui/toasts';
import { facts } from '../offers/words';
import { useMay } from '../staff/caller';
import { useWords } from './words';

function PayDialog({ debt, onClose }: { debt: roaming.DebtView; onClose: () => void }) {
  const t = useText();
  const words = useWords().debts;
  const { money } = useFormat();
  const [amount, setAmount] = useState<number | null>(-debt.balance);

  async function pay(amount: number) {
    await send('POST /api/v1/roaming/payments', { peer_id: debt.peer_id, amount });
    announce(words.paid(money(amount), debt.name));
  }

  return (
    <FormDialog
      title={words.pay}
      submit={t.common.save}
      onSubmit={amount ? () => pay(amount) : null}
      onClose={onClose}
    >
      <p className="muted">{words.payHint(debt.name)}</p>
      <MoneyField label={t.fields.amount} initial={amount} onChange={setAmount} />
    </FormDialog>
  );
}

function Debt({ debt }: { debt: roaming.DebtView }) {
  const words = useWords().debts;
  const { number } = useFormat();
  const may = useMay();
  const { name, balance, unacknowledged } = debt;
  const way = balance > 0 ? words.owesUs : balance < 0 ? words.weOwe : words.even;
  return (
    <li className="item" aria-label={name}>
      <div>
        <strong>{name}</strong>
        <p className="muted">
          {facts(way, unacknowledged > 0 && words.unacknowledged(number(unacknowledged)))}
        </p>
      </div>
      <div className="item-figures">
        <Money amount={Math.abs(balance)} />
        {may.manage && balance < 0 && (
          <DialogButton dialog={(close) => <PayDialog debt={debt} onClose={close} />}>
            {words.pay}
          </DialogButton>
        )}
      </div>
    </li>
  );
}

export function Debts({ debts }: { debts: roaming.DebtView[] }) {
  const words = useWords().debts;
  return (
    <Card title={words.title}>
      {debts.length === 0 && <Empty>{words.none}</Empty>}
      <ul className="list">
        {debts.map((debt) => (
          <Debt key={debt.peer_id} debt={debt} />
        ))}
      </ul>
    </Card>
  );
}
