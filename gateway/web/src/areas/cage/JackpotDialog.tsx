import type { cage } from '@api';
import { useState } from 'react';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { act } from '../../ui/act';
import { ChoiceField, optionsOf } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { MoneyField } from '../../ui/MoneyField';
import { ChoosePlayer, type Person } from '../floor/ChoosePlayer';

export function JackpotDialog({ fund, onClose }: { fund: number; onClose: () => void }) {
  const t = useText();
  const { money } = useFormat();
  const [amount, setAmount] = useState<number | null>(null);
  const [player, setPlayer] = useState<Person | null>(null);
  const [tender, setTender] = useState<cage.Tender>('cash');
  const { jackpot, tenders } = t.cage;

  const pay = ({ id, name }: Person, amount: number) =>
    act(
      'POST /api/v1/cash/cage/jackpot-payouts',
      { player_id: id, amount, tender },
      jackpot.done(money(amount), name),
    );

  return (
    <FormDialog
      title={jackpot.title}
      submit={t.cage.record}
      onSubmit={player && amount ? () => pay(player, amount) : null}
      onClose={onClose}
    >
      <p className="muted">{jackpot.holds(money(fund))}</p>
      <MoneyField
        label={t.fields.amount}
        initial={null}
        usual={fund > 0 ? [fund] : []}
        onChange={setAmount}
      />
      <ChoosePlayer label={t.players.player} value={player} onChange={setPlayer} />
      <ChoiceField
        label={jackpot.tender}
        options={optionsOf(tenders).filter(([option]) => option !== 'wallet')}
        value={tender}
        onChange={setTender}
      />
    </FormDialog>
  );
}
