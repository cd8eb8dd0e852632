import type { tournament } from '@api';
import { Link } from 'wouter';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Card } from '../../../ui/layout';
import { announce } from '../../../ui/toasts';
import { useMay } from '../../staff/caller';
import { mayDeal } from './dealing';
import { sum } from './ladder';

/** The deal that stands, or else the way to make one. */
export function DealCard({ tournament }: { tournament: tournament.TournamentView }) {
  const t = useText().direction.deal;
  const { money } = useFormat();
  const may = useMay();
  const { id, deal, status } = tournament;

  if (!deal) {
    return (
      may.write &&
      mayDeal(tournament) && (
        <Link href={`/tournaments/${id}/prizes/deal`} className="button">
          {t.make}
        </Link>
      )
    );
  }

  async function undo() {
    await send('DELETE /api/v1/tournaments/{tournament_id}/deal', { tournament_id: id });
    announce(t.undone);
  }

  const { method, shares, left_to_play_for } = deal;
  const undoing = may.write && status !== 'cancelled' && (
    <Button look="quiet" icon="undo" onPress={undo}>
      {t.undo}
    </Button>
  );
  return (
    <Card title={t.title} actions={undoing}>
      <p>
        <strong>{t.methods[method]}</strong> ·{' '}
        {t.shared(shares.length, money(sum(shares.map(({ amount }) => amount))))}
        {left_to_play_for > 0 && ` · ${t.winnerGets(money(left_to_play_for))}`}
      </p>
    </Card>
  );
}
