import type { tournament } from '@api';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Badge } from '../../../ui/figures';
import { Card } from '../../../ui/layout';
import { announce } from '../../../ui/toasts';
import { useMay } from '../../staff/caller';
import { dotted } from '../entrants';
import { FlowButton } from '../Flows';
import { useOffers } from '../offers';
import { ReceiptButton } from '../tickets/ReceiptButton';
import { useTournament } from '../useTournament';
import { useRefunds } from './useRefunds';
import { useTellDeed } from './useTellDeed';

function VoidButton({ payoutId }: { payoutId: string }) {
  const t = useText();
  const { id } = useTournament();
  async function voidPayout() {
    await send('DELETE /api/v1/tournaments/{tournament_id}/payouts/{payout_id}', {
      tournament_id: id,
      payout_id: payoutId,
    });
    announce(t.tournaments.detail.voided);
  }
  return <Button onPress={voidPayout}>{t.common.void}</Button>;
}

/** What a player did, oldest first, each with its undo while it has one. */
export function History({ detail }: { detail: tournament.EntrantDetail }) {
  const t = useText();
  const { moment } = useFormat();
  const may = useMay();
  const { player, history } = detail;
  const tell = useTellDeed(player.player_id);
  const { refund } = useRefunds(detail);
  const { undoBust } = useOffers()(player);

  return (
    <Card title={t.tournaments.detail.history}>
      <ol className="list">
        {history.map((deed) => {
          const { position, at, by, ticket, bust, payout } = deed;
          const told = tell(deed);
          const undo = ticket ? refund(ticket) : bust?.id === player.bust_id && undoBust;
          return (
            <li key={position} className="item wraps deed">
              <div>
                <strong>{told.reversal ? <s>{told.title}</s> : told.title}</strong>{' '}
                {told.reversal && <Badge>{told.reversal}</Badge>}
                <p>{told.detail}</p>
                <p className="muted">{dotted(moment(at), by)}</p>
              </div>
              <div className="row">
                {ticket && <ReceiptButton ticket={ticket} />}
                {undo && <FlowButton {...undo} label={t.common.undo} />}
                {may.write && payout && !payout.voided && <VoidButton payoutId={payout.id} />}
              </div>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
