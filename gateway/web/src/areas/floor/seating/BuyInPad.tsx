import type { cage, cash } from '@api';
import { useState } from 'react';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Action } from '../Actions';
import { usualBuyIns } from '../tables';
import { AmountForm, type Payment } from './AmountForm';

interface Props {
  table: cash.TableView;
  buyerId?: string | null;
  submit: string;
  onBuy: (payment: Payment) => Promise<unknown>;
  onDone: () => void;
}

/** A table's usual buy-ins for cash at one tap, and anything else one step further. */
export function BuyInPad({ table, buyerId, submit, onBuy, onDone }: Props) {
  const t = useText();
  const format = useFormat();
  const usual = usualBuyIns(table);
  const [typing, setTyping] = useState<cage.Tender | null>(usual.length === 0 ? 'cash' : null);

  if (typing) {
    const buy = (payment: Payment) => onBuy(payment).then(onDone);
    return (
      <AmountForm
        direction="in"
        buyerId={buyerId}
        submit={submit}
        usual={usual}
        tender={typing}
        onSubmit={buy}
      />
    );
  }
  return (
    <>
      <div className="pad presets" role="group" aria-label={submit}>
        {usual.map((amount) => (
          <Action key={amount} look="primary" does={() => onBuy({ amount, tender: 'cash' })}>
            {format.brief(amount)}
          </Action>
        ))}
      </div>
      <Button onPress={() => setTyping('cash')}>{t.floor.money.other}</Button>
      <Button icon="wallet" onPress={() => setTyping('wallet')}>
        {t.wallets.poker.in}
      </Button>
    </>
  );
}
