import type { tournament } from '@api';
import { useEffect } from 'react';
import { useRead } from '../../api/read';
import { createStore, useStore } from '../../base/store';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/layout';
import { dotted, useWords } from './entrants';
import { MoveList } from './MoveList';
import { ReceiptButton } from './tickets/ReceiptButton';
import { useTournament } from './useTournament';

/** The id of the latest ticket sold here, whose receipt may be wanted. */
export const lastSold = createStore<string | null>(null);

/** Those who have to be told their new seats. They stay in sight while the desk goes on working. */
export const newSeats = createStore<tournament.MoveView[]>([]);

function DismissButton({ onPress }: { onPress: () => void }) {
  return <Button look="quiet" icon="close" label={useText().common.close} onPress={onPress} />;
}

function Sold({ ticketId }: { ticketId: string }) {
  const t = useText().tournaments.tickets;
  const write = useWords();
  const request = { tournament_id: useTournament().id, ticket_id: ticketId };
  const ticket = useRead(
    'GET /api/v1/tournaments/{tournament_id}/tickets/{ticket_id}',
    request,
  ).data;
  if (!ticket || ticket.refunded) return null;
  return (
    <div className="card item sold">
      <span>
        <strong>{ticket.name}</strong> · {dotted(t.kinds[ticket.kind], write.seat(ticket.seat))}
      </span>
      <ReceiptButton ticket={ticket} />
      <DismissButton onPress={() => lastSold.set(null)} />
    </div>
  );
}

function forget() {
  lastSold.set(null);
  newSeats.set([]);
}

/**
 * What the desk still has to call out or hand over. It is part of the page, because a dialog would
 * put the toast's Undo out of reach.
 */
export function Aftermath() {
  const words = useText().tournaments.seats;
  const ticketId = useStore(lastSold);
  const moves = useStore(newSeats);
  useEffect(() => forget, []);
  useEffect(() => {
    if (moves.length > 0) window.scrollTo(0, 0);
  }, [moves]);

  return (
    <>
      {moves.length > 0 && (
        <Card title={words.moves} actions={<DismissButton onPress={() => newSeats.set([])} />}>
          <MoveList moves={moves} />
        </Card>
      )}
      {ticketId && <Sold ticketId={ticketId} />}
    </>
  );
}
