import type { tournament } from '@api';
import { useState } from 'react';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { act } from '../../ui/act';
import { FormDialog } from '../../ui/Form';
import { MoneyField } from '../../ui/MoneyField';
import { Entry } from '../till/receipts/Paper';
import { useTender } from './useTender';

interface Props {
  tournamentId: string;
  player: tournament.EntrantView;
  onClose: () => void;
}

/** Pays a player what they are due, or collects what they owe back. */
export function PayDialog({ tournamentId, player, onClose }: Props) {
  const t = useText();
  const { money } = useFormat();
  // The player's figures move on as soon as the payment is recorded, and the form must not.
  const [{ player_id, name, prize, bounty_won, paid, due, owed_back }] = useState(player);
  const [amount, setAmount] = useState<number | null>(due || owed_back);
  const { tender, tenderFields } = useTender();
  const { figures, pay, collect } = t.tournaments;
  const words = owed_back > 0 ? collect : pay;

  const record = (amount: number) =>
    act(
      'POST /api/v1/tournaments/{tournament_id}/payouts',
      { tournament_id: tournamentId, player_id, amount, ...tender },
      (payout) => (payout.amount < 0 ? collect : pay).done(name, money(amount)),
    );

  return (
    <FormDialog
      title={words.title(name)}
      submit={words.submit(money(amount ?? 0))}
      onSubmit={amount ? () => record(amount) : null}
      onClose={onClose}
    >
      <dl className="entries">
        <Entry label={figures.prize}>{money(prize)}</Entry>
        {bounty_won > 0 && <Entry label={figures.bountyWon}>{money(bounty_won)}</Entry>}
        {paid !== 0 && <Entry label={figures.paid}>{money(paid)}</Entry>}
        <Entry label={owed_back > 0 ? figures.owedBack : figures.due} total>
          {money(due || owed_back)}
        </Entry>
      </dl>
      <MoneyField label={t.fields.amount} initial={due || owed_back} onChange={setAmount} />
      {tenderFields}
    </FormDialog>
  );
}
