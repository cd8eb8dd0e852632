import { useState } from 'react';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { Notice } from '../../../ui/Notice';
import { announce } from '../../../ui/toasts';
import type { SetupProps } from './change';

export function CancelDialog({ tournament, onClose }: SetupProps & { onClose: () => void }) {
  const t = useText();
  const words = t.formats.setup;
  const { money } = useFormat();
  const [reason, setReason] = useState('');
  const { id, name, entries, prize_pool, overlay, fees, bounty_pool, paid } = tournament;
  const taken = prize_pool - overlay + fees + bounty_pool;

  async function cancel() {
    await send('POST /api/v1/tournaments/{tournament_id}/cancel', { tournament_id: id, reason });
    announce(words.cancelled(name));
  }

  return (
    <FormDialog
      title={words.cancel}
      submit={taken > 0 ? words.cancelAndRefund(money(taken)) : words.cancel}
      onSubmit={reason.trim() ? cancel : null}
      onClose={onClose}
    >
      <Notice tone="warning">
        {entries > 0 && words.refunds} {paid > 0 && words.owedBack(money(paid))} {words.forGood}
      </Notice>
      <TextField label={t.fields.reason} maxLength={200} value={reason} onChange={setReason} />
    </FormDialog>
  );
}
