import type { tournament } from '@api';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { FormDialog } from '../../../ui/Form';
import { announce } from '../../../ui/toasts';
import { Entry } from '../../till/receipts/Paper';

interface Props {
  title: string;
  ticket: tournament.TicketView;
  /** What is refunded along with it: an entry's rebuys and add-ons. */
  extras: tournament.TicketView[];
  onClose: () => void;
}

/** A refund cannot be undone, and the desk has to know what to hand back, so it is shown first. */
export function RefundDialog({ title, ticket, extras, onClose }: Props) {
  const t = useText();
  const words = t.tournaments.tickets;
  const { money } = useFormat();
  const tickets = [ticket, ...extras];
  const total = money(tickets.reduce((sum, { amount }) => sum + amount, 0));

  async function refund() {
    await send('DELETE /api/v1/tournaments/{tournament_id}/tickets/{ticket_id}', {
      tournament_id: ticket.tournament_id,
      ticket_id: ticket.id,
    });
    announce(words.wasRefunded(ticket.name, total));
  }

  return (
    <FormDialog title={title} submit={words.refund(total)} onSubmit={refund} onClose={onClose}>
      <dl className="entries">
        {tickets.map(({ id, kind, method, amount }) => (
          <Entry key={id} label={words.kinds[kind]} detail={t.till.paper.methods[method]}>
            {money(amount)}
          </Entry>
        ))}
      </dl>
      <p className="muted">{words.refundHint}</p>
    </FormDialog>
  );
}
