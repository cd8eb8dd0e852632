import type { roaming } from '@api';
import { useState } from 'react';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { DialogButton } from '../../ui/DialogButton';
import { Money } from '../../ui/figures';
import { FormDialog } from '../../ui/Form';
import { Card } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { announce } from '../../ui/toasts';
import { facts } from '../offers/words';
import { useMay } from '../staff/caller';
import { ReasonField } from '../wallets/fields';
import { useWords } from './words';

function ReleaseDialog({ hold, onClose }: { hold: roaming.HoldView; onClose: () => void }) {
  const words = useWords().holds;
  const { money } = useFormat();
  const [reason, setReason] = useState('');

  async function release() {
    await send('POST /api/v1/roaming/holds/{hold_id}/release', { hold_id: hold.id, reason });
    announce(words.released);
  }

  return (
    <FormDialog
      title={facts(hold.name, money(hold.amount))}
      submit={words.release}
      onSubmit={reason.trim() ? release : null}
      onClose={onClose}
    >
      <Notice tone="warning">{words.hint(hold.peer)}</Notice>
      <ReasonField value={reason} onChange={setReason} />
    </FormDialog>
  );
}

export function Holds({ holds }: { holds: roaming.HoldView[] }) {
  const words = useWords().holds;
  const { moment } = useFormat();
  const may = useMay();
  if (holds.length === 0) return null;
  return (
    <Card title={words.title}>
      <ul className="list">
        {holds.map((hold) => (
          <li key={hold.id} className="item" aria-label={hold.name}>
            <div>
              <strong>{hold.name}</strong>
              <p className="muted">{facts(hold.peer, moment(hold.at))}</p>
            </div>
            <Money amount={hold.amount} />
            {may.write && (
              <DialogButton dialog={(close) => <ReleaseDialog hold={hold} onClose={close} />}>
                {words.release}
              </DialogButton>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
