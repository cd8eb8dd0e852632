import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { ActionsDialog } from '../Actions';
import { AmountForm, type Payment } from './AmountForm';

interface Props {
  sessionId: string;
  name: string;
  boughtIn: number;
  onClose: () => void;
}

/** Ends a session with its cash-out, or enters it for a player who has left. */
export function CashOutDialog({ sessionId, name, boughtIn, onClose }: Props) {
  const t = useText();
  const format = useFormat();
  const cashOut = (payment: Payment) =>
    act(
      'POST /api/v1/cash/sessions/{session_id}/cashout',
      { session_id: sessionId, ...payment },
      t.floor.money.cashedOut(name, format.money(payment.amount)),
    ).then(onClose);
  return (
    <ActionsDialog
      title={name}
      caption={t.floor.money.inFor(format.money(boughtIn))}
      onClose={onClose}
    >
      <AmountForm direction="out" submit={t.floor.money.cashOut} onSubmit={cashOut} />
    </ActionsDialog>
  );
}
