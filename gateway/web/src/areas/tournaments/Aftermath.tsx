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

/** What the desk still has to hand over or call out after its latest command. */
export const aftermath = createStore<{ ticketId?: string; moves?: tournament.MoveView[] }>({});

function DismissButton() {
  const { close } = useText().common;
  return <Button look="quiet" icon="close" label={close} onPress={() => aftermath.set({})} />;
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
      <DismissButton />
    </div>
  );
}

/** It is part of the page, because a dialog would put the toast's Undo out of reach. */
export function Aftermath() {
  const words = useText().tournaments.seats;
  const { ticketId, moves } = useStore(aftermath);
  useEffect(() => () => aftermath.set({}), []);
  useEffect(() => {
    if (moves?.length) window.scrollTo(0, 0);
  }, [moves]);

  if (ticketId) return <Sold ticketId={ticketId} />;
  if (!moves?.length) return null;
  return (
    <Card title={words.moves} actions={<DismissButton />}>
      <MoveList moves={moves} />
    </Card>
  );
}
