import { useState } from 'react';
import { send } from '../../api/send';
import { useText } from '../../text';
import { FormDialog } from '../../ui/Form';
import { NumberField } from '../../ui/NumberField';
import { announce } from '../../ui/toasts';

export function StampsDialog({ playerId, onClose }: { playerId: string; onClose: () => void }) {
  const t = useText().wallets;
  const [count, setCount] = useState<number | null>(1);

  async function award(count: number) {
    const request = { player_id: playerId, count };
    const { awarded } = await send('POST /api/v1/wallets/{player_id}/stamps', request);
    announce(awarded < count ? t.stamps.capped(awarded, count) : t.given(t.counts.stamps(count)));
  }

  return (
    <FormDialog
      title={t.stamps.title}
      submit={t.give}
      onSubmit={count ? () => award(count) : null}
      onClose={onClose}
    >
      <NumberField label={t.howMany} min={1} max={1000} value={count} onChange={setCount} />
    </FormDialog>
  );
}
