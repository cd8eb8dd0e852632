import type { tournament } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Dialog } from '../../../ui/Dialog';
import { DialogButton } from '../../../ui/DialogButton';
import { PrintButtons } from '../../till/receipts/PrintButtons';
import { dotted, useWords } from '../entrants';
import { TicketLines } from './TicketLines';

interface Props {
  ticket: tournament.TicketView;
}

function TicketPaper({ ticket }: Props) {
  const t = useText();
  const words = t.tournaments.tickets;
  const { moment } = useFormat();
  const seat = useWords().seat(ticket.seat);
  const title = `${words.kinds[ticket.kind]} #${ticket.number}`;
  return (
    <article className="paper" aria-label={title}>
      <header>
        <strong>{ticket.venue}</strong>
        <p>{ticket.tournament}</p>
        <h2>{title}</h2>
        {ticket.refunded && <p className="copy-mark">{words.refunded}</p>}
        <p>{ticket.name}</p>
        {(ticket.kind === 'entry' || ticket.kind === 'reentry') && <h2>{seat ?? words.noSeat}</h2>}
      </header>
      <TicketLines ticket={ticket} />
      <footer>{dotted(t.till.paper.methods[ticket.method], moment(ticket.at))}</footer>
    </article>
  );
}

export function ReceiptButton({ ticket }: Props) {
  const { receipt } = useText().till.paper;
  const paper = <TicketPaper ticket={ticket} />;
  return (
    <DialogButton
      dialog={(close) => (
        <Dialog title={receipt} onClose={close}>
          {paper}
          <div className="form-buttons">
            <PrintButtons paper={() => paper} />
          </div>
        </Dialog>
      )}
    >
      {receipt}
    </DialogButton>
  );
}
