import type { home } from '@api';
import { useState } from 'react';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Figures, Signed } from '../../../ui/figures';
import { FormDialog } from '../../../ui/Form';
import { MoneyField } from '../../../ui/MoneyField';
import { announce } from '../../../ui/toasts';

interface Props {
  game: home.GameView;
  seat: home.SeatView;
  onClose: () => void;
}

export function CashOutDialog({ game, seat, onClose }: Props) {
  const t = useText();
  const format = useFormat();
  const [chips, setChips] = useState<number | null>(null);

  async function cashOut(chips: number) {
    const who = { session_id: game.id, player_id: seat.id };
    await send('POST /api/sessions/{session_id}/cash-outs', { ...who, chips });
    announce(t.sheet.cashedOut(seat.name, format.money(chips)), () =>
      send('DELETE /api/sessions/{session_id}/cash-outs/{player_id}', who),
    );
  }

  return (
    <FormDialog
      title={t.sheet.cashOutTitle(seat.name)}
      submit={chips === null ? t.sheet.cashOut : `${t.sheet.cashOut} ${format.money(chips)}`}
      onSubmit={chips === null ? null : () => cashOut(chips)}
      onClose={onClose}
    >
      <MoneyField label={t.fields.chips} initial={null} usual={[0]} onChange={setChips} />
      <Figures
        figures={[
          [t.sheet.balance, format.money(seat.net_balance)],
          [t.sheet.payout, chips === null ? '—' : <Signed amount={chips + seat.net_balance} />],
        ]}
      />
    </FormDialog>
  );
}
