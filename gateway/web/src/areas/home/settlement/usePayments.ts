import type { home } from '@api';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { announce } from '../../../ui/toasts';
import { namesOf } from '../parties';

/** Records and voids a game's payments, each with its undo. */
export function usePayments({ session_id, players }: home.Settlement) {
  const t = useText();
  const format = useFormat();
  const nameOf = namesOf(players, t);

  const post = ({ from, to, amount }: home.Transfer) =>
    send('POST /api/sessions/{session_id}/settlement/payments', { session_id, from, to, amount });
  const strike = ({ id }: home.Payment) =>
    send('DELETE /api/sessions/{session_id}/settlement/payments/{payment_id}', {
      session_id,
      payment_id: id,
    });

  return {
    recordPayment: async (transfer: home.Transfer) => {
      const payment = await post(transfer);
      const { from, to, amount } = payment;
      const done = t.settlement.paid(nameOf(from), nameOf(to), format.money(amount));
      announce(done, () => strike(payment));
    },
    voidPayment: async (payment: home.Payment) => {
      await strike(payment);
      announce(t.settlement.paymentVoided(format.money(payment.amount)), () => post(payment));
    },
  };
}
