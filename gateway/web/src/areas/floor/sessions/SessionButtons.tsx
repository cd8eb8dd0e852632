import type { cash } from '@api';
import { useState } from 'react';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { Dialog } from '../../../ui/Dialog';
import { DialogButton } from '../../../ui/DialogButton';
import { Notice } from '../../../ui/Notice';
import { useMay } from '../../staff/caller';
import { useRoom } from '../Room';
import { AmountForm, type Payment } from '../seating/AmountForm';
import { CashOutDialog } from '../seating/CashOutDialog';
import { ReasonField } from '../seating/OverridePrompt';
import { TopUpDialog } from '../seating/TopUpDialog';

/** A buy-in that was not entered while the player was at the table. */
function LateBuyInDialog(props: { session: cash.SessionView; onClose: () => void }) {
  const t = useText();
  const format = useFormat();
  const { session, onClose } = props;
  const [reason, setReason] = useState('');
  const buy = (payment: Payment) =>
    act(
      'POST /api/v1/cash/sessions/{session_id}/buyin',
      { session_id: session.id, ...payment, override_reason: reason.trim() },
      t.floor.money.bought(session.name, format.money(payment.amount)),
    ).then(onClose);

  return (
    <Dialog title={session.name} onClose={onClose}>
      <Notice tone="warning">{t.floor.rules.ended}</Notice>
      <AmountForm
        direction="in"
        buyerId={session.player_id}
        submit={t.floor.rules.override}
        onSubmit={reason.trim() ? buy : null}
      >
        <ReasonField value={reason} onChange={setReason} />
      </AmountForm>
    </Dialog>
  );
}

export function SessionButtons({ session }: { session: cash.SessionView }) {
  const t = useText();
  const may = useMay();
  const { tables, track_money } = useRoom();
  const table = tables.find(({ id }) => id === session.table_id);
  const who = { sessionId: session.id, name: session.name };
  const isLive = session.ended_at === null;

  return (
    <>
      {track_money && isLive && table && (
        <DialogButton
          dialog={(close) => <TopUpDialog {...who} table={table} type="rebuy" onClose={close} />}
        >
          {t.floor.money.types.rebuy}
        </DialogButton>
      )}
      {track_money && !isLive && may.manage && (
        <DialogButton dialog={(close) => <LateBuyInDialog session={session} onClose={close} />}>
          {t.floor.sessions.lateBuyIn}
        </DialogButton>
      )}
      {(track_money || session.buyin_total > 0) && session.cashout_amount === null && (
        <DialogButton
          look="primary"
          dialog={(close) => (
            <CashOutDialog {...who} boughtIn={session.buyin_total} onClose={close} />
          )}
        >
          {t.floor.money.cashOut}
        </DialogButton>
      )}
    </>
  );
}
