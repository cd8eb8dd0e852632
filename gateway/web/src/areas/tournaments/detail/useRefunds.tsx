import type { tournament } from '@api';
import { useText } from '../../../text';
import { useMay } from '../../staff/caller';
import { dotted } from '../entrants';
import type { Offer } from '../Flows';
import { RefundDialog } from '../tickets/RefundDialog';
import { useTournament } from '../useTournament';

const isEntry = ({ kind }: tournament.TicketView) => kind === 'entry' || kind === 'reentry';

/** The offers to refund a player's tickets. An entry takes its rebuys and add-ons with it. */
export function useRefunds({ player, history }: tournament.EntrantDetail) {
  const t = useText();
  const { detail, tickets } = t.tournaments;
  const { status, deal } = useTournament();
  const mayRefund = useMay().write && status !== 'cancelled' && !deal;
  const standingTicket = ({ ticket }: tournament.DeedView) =>
    ticket && !ticket.refunded ? [ticket] : [];
  const sinceEntry = history.slice(
    history.map((deed) => standingTicket(deed).some(isEntry)).lastIndexOf(true),
  );
  const [entry, ...extras] = sinceEntry.flatMap(standingTicket);
  // Neither a bust nor a knockout that stands can be left without its entry.
  const isInPlay =
    player.bust_id !== null ||
    sinceEntry
      .flatMap(({ bust }) => (bust && !bust.undone ? bust.players : []))
      .some(({ awards }) => awards.some(({ player_id }) => player_id === player.player_id));

  function refund(ticket: tournament.TicketView): Offer | false {
    const withdraws = ticket.id === entry?.id && !isInPlay;
    if (!mayRefund || ticket.refunded || (isEntry(ticket) && !withdraws)) return false;
    const title = withdraws ? detail.unregister : dotted(t.common.undo, tickets.kinds[ticket.kind]);
    return {
      label: t.common.undo,
      icon: 'undo',
      flow: (close) => (
        <RefundDialog
          title={dotted(title, player.name)}
          ticket={ticket}
          extras={withdraws ? extras : []}
          onClose={close}
        />
      ),
    };
  }

  const withdrawal = entry && refund(entry);
  return { refund, unregister: withdrawal && { label: detail.unregister, flow: withdrawal.flow } };
}
