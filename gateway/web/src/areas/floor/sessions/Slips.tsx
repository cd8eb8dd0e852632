import type { cash } from '@api';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { Money } from '../../../ui/figures';
import { Card } from '../../../ui/layout';
import { announce } from '../../../ui/toasts';
import { useMay } from '../../staff/caller';
import { Action, ActionsDialog } from '../Actions';

interface SlipProps {
  slipId: string;
  title: string;
  amount: number;
  at?: string;
}

function Slip({ slipId, title, amount, at }: SlipProps) {
  const t = useText();
  const format = useFormat();
  const may = useMay();

  async function cancel() {
    await send('DELETE /api/v1/cash/cage/slips/{slip_id}', { slip_id: slipId });
    announce(t.floor.sessions.voided(format.money(amount)));
  }
  // A void has no undo, so it alone is asked about first.
  const ask = (close: () => void) => (
    <ActionsDialog
      title={`${title} ${format.money(amount)}`}
      caption={t.floor.sessions.voidIsFinal}
      onClose={close}
    >
      <Action look="danger" does={cancel}>
        {t.common.void}
      </Action>
    </ActionsDialog>
  );

  return (
    <li className="item">
      <div>
        {title} {at && <small className="muted">{format.time(at)}</small>}
      </div>
      <Money amount={amount} />
      {may.write && (
        <DialogButton look="danger" dialog={ask}>
          {t.common.void}
        </DialogButton>
      )}
    </li>
  );
}

/** A session's buy-ins and its cash-out. */
export function Slips({ session }: { session: cash.SessionView }) {
  const t = useText();
  const { buyins, cashout_slip_id, cashout_amount } = session;
  if (buyins.length === 0 && cashout_slip_id === null) return null;
  return (
    <Card title={t.floor.sessions.money}>
      <ol className="list">
        {buyins.map(({ slip_id, type, amount, at }) => (
          <Slip
            key={slip_id}
            slipId={slip_id}
            title={t.floor.money.types[type]}
            amount={amount}
            at={at}
          />
        ))}
        {cashout_slip_id && (
          <Slip
            slipId={cashout_slip_id}
            title={t.floor.sessions.cashOut}
            amount={cashout_amount ?? 0}
          />
        )}
      </ol>
    </Card>
  );
}
