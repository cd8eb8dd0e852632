import type { tournament } from '@api';
import { useText } from '../../../text';
import { Money } from '../../../ui/figures';
import { Card } from '../../../ui/layout';
import { Empty, Notice } from '../../../ui/Notice';
import { Table } from '../../../ui/Table';
import { isOver, isUnderWay } from '../stage';
import { placesOf, placesPaid } from './ladder';

export function LadderCard({ tournament }: { tournament: tournament.TournamentView }) {
  const { direction, tournaments } = useText();
  const t = direction.prizes;
  const { payouts, remaining, deal, registration, rebuys_open, addons_open } = tournament;
  const toMoney = remaining - placesPaid(payouts);
  const mayGrow = !isOver(tournament) && (registration.open || rebuys_open || addons_open);

  return (
    <Card title={deal ? t.ladderBeforeDeal : t.ladder}>
      {payouts.length === 0 ? (
        <Empty>{t.noLadder}</Empty>
      ) : (
        <>
          {isUnderWay(tournament) && (
            <Notice tone={toMoney > 0 ? 'info' : 'good'}>
              {toMoney > 0 ? t.toMoney(toMoney) : t.inTheMoney}
            </Notice>
          )}
          <Table
            rows={payouts}
            keyOf={placesOf}
            columns={[
              { title: tournaments.figures.place, names: true, cell: placesOf },
              { title: tournaments.figures.prize, cell: ({ amount }) => <Money amount={amount} /> },
            ]}
          />
          {mayGrow && <p className="muted">{t.mayGrow}</p>}
        </>
      )}
    </Card>
  );
}
