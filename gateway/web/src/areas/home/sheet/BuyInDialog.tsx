import type { home } from '@api';
import { useState } from 'react';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { CheckField, SelectField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { MoneyField } from '../../../ui/MoneyField';
import { announce } from '../../../ui/toasts';
import { optionsOfPlayers } from '../parties';
import { buyInForCash, recordEntry, voidEntry } from './entries';
import { usualAmounts } from './usualAmounts';

interface Props {
  game: home.GameView;
  seat: home.SeatView;
  onClose: () => void;
}

const bank = 'bank';

/** Chips for a player, from the bank or from another player. It opens on the usual amount. */
export function BuyInDialog({ game, seat, onClose }: Props) {
  const t = useText();
  const format = useFormat();
  const [usual] = useState(() => usualAmounts(game.movements));
  const [amount, setAmount] = useState(usual[0] ?? null);
  const [source, setSource] = useState(bank);
  const [paidCash, setPaidCash] = useState(false);

  const lender = game.players.find(({ id }) => id === source);
  const lenders = game.players.filter(
    (other) => other === lender || (other.id !== seat.id && other.chips === null),
  );

  async function record(amount: number) {
    const buyIn = { session_id: game.id, player_id: seat.id, amount };
    const money = format.money(amount);
    if (paidCash && !lender) {
      announce(t.sheet.boughtInForCash(seat.name, money), await buyInForCash(buyIn));
      return;
    }
    const entry = await recordEntry({ ...buyIn, from_player_id: lender?.id ?? null });
    const done = lender
      ? t.sheet.borrowed(seat.name, money, lender.name)
      : t.sheet.boughtIn(seat.name, money);
    announce(done, () => voidEntry(entry));
  }

  const verb = lender ? t.sheet.borrow : t.sheet.buyIn;
  return (
    <FormDialog
      title={t.sheet.chipsFor(seat.name)}
      submit={amount ? `${verb} ${format.money(amount)}` : verb}
      onSubmit={amount ? () => record(amount) : null}
      onClose={onClose}
    >
      <MoneyField
        label={t.fields.amount}
        initial={amount}
        usual={usual.length > 1 ? [...usual].sort((a, b) => a - b) : []}
        onChange={setAmount}
      />
      <SelectField
        label={t.sheet.chipsFrom}
        value={source}
        options={[[bank, t.sheet.bank], ...optionsOfPlayers(lenders)]}
        onChange={setSource}
      />
      {!lender && <CheckField label={t.sheet.paidCash} value={paidCash} onChange={setPaidCash} />}
    </FormDialog>
  );
}
