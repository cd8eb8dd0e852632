import type { cage } from '@api';
import { useState, type ReactNode } from 'react';
import { useText } from '../../../text';
import { ChoiceField, optionsOf } from '../../../ui/fields';
import { Form } from '../../../ui/Form';
import { MoneyField } from '../../../ui/MoneyField';
import { AvailableTo } from '../../wallets/Available';

export interface Payment {
  amount: number;
  tender: cage.Tender;
}

interface Props {
  /** A cash-out can be of nothing, and a buy-in cannot. */
  direction: 'in' | 'out';
  submit: string;
  /** Whose wallet a buy-in would come from. */
  buyerId?: string | null;
  usual?: number[];
  /** Cash, unless told. */
  tender?: cage.Tender;
  /** Null while the fields in `children` are not ready. */
  onSubmit: ((payment: Payment) => Promise<unknown>) | null;
  children?: ReactNode;
}

/** An amount, and whether it changed hands as cash, as chips or as base credit. */
export function AmountForm(props: Props) {
  const { direction, submit, buyerId, usual, onSubmit, children } = props;
  const t = useText();
  const [amount, setAmount] = useState<number | null>(null);
  const [tender, setTender] = useState(props.tender ?? 'cash');
  const isReady = amount !== null && (amount > 0 || direction === 'out');
  return (
    <Form
      submit={submit}
      onSubmit={isReady && onSubmit ? () => onSubmit({ amount, tender }) : null}
    >
      <MoneyField
        autoFocus
        label={t.fields.amount}
        initial={null}
        usual={usual}
        onChange={setAmount}
      />
      <ChoiceField
        hideLabel
        label={t.floor.money.tender}
        value={tender}
        options={optionsOf({
          ...t.floor.money.tenders[direction],
          wallet: t.wallets.poker[direction],
        })}
        onChange={setTender}
      />
      {tender === 'wallet' && buyerId && <AvailableTo playerId={buyerId} amount={amount} />}
      {children}
    </Form>
  );
}
