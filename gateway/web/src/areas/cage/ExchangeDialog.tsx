import { useState } from 'react';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { act } from '../../ui/act';
import { FormDialog } from '../../ui/Form';
import { MoneyField } from '../../ui/MoneyField';
import { ChoosePlayer, type Person } from '../floor/ChoosePlayer';

/** Chips for cash or cash for chips, with a named player or a walk-in. */
export function ExchangeDialog({
  kind,
  onClose,
}: {
  kind: 'sales' | 'redemptions';
  onClose: () => void;
}) {
  const t = useText();
  const { money } = useFormat();
  const [amount, setAmount] = useState<number | null>(null);
  const [player, setPlayer] = useState<Person | null>(null);
  const { title, submit, done } = t.cage[kind];
  const customer = player?.name ?? t.cage.aWalkIn;

  const record = (amount: number) =>
    act(
      `POST /api/v1/cash/cage/${kind}`,
      { amount, player_id: player?.id },
      done(money(amount), customer),
    );

  // The button names the customer, since a name that was typed and never picked is nobody.
  return (
    <FormDialog
      title={title}
      submit={amount ? submit(money(amount), customer) : title}
      onSubmit={amount ? () => record(amount) : null}
      onClose={onClose}
    >
      <MoneyField label={t.fields.amount} initial={null} onChange={setAmount} />
      <ChoosePlayer label={t.cage.playerOrWalkIn} value={player} onChange={setPlayer} />
    </FormDialog>
  );
}
