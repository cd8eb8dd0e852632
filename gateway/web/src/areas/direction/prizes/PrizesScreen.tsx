import type { tournament } from '@api';
import type { ReactNode } from 'react';
import { useText } from '../../../text';
import { Figures, Money } from '../../../ui/figures';
import { Columns } from '../../../ui/layout';
import { TournamentPage } from '../../tournaments/TournamentPage';
import { DealCard } from './DealCard';
import { placesPaid } from './ladder';
import { LadderCard } from './LadderCard';
import { Unsettled } from './Unsettled';
import { Winners } from './Winners';

type Props = { tournament: tournament.TournamentView };

function Pool({ tournament: { prize_pool, overlay, bounty_pool, fees, paid } }: Props) {
  const t = useText().direction.prizes;
  const figures: [string, ReactNode][] = [[t.pool, <Money amount={prize_pool} />]];
  if (overlay > 0) figures.push([t.overlay, <Money amount={overlay} />]);
  if (bounty_pool > 0) figures.push([t.bounties, <Money amount={bounty_pool} />]);
  if (fees > 0) figures.push([t.fees, <Money amount={fees} />]);
  figures.push(
    [t.paidOut, <Money amount={paid} />],
    [t.toPay, <Money amount={prize_pool + bounty_pool - paid} />],
  );
  return <Figures figures={figures} />;
}

function Prizes({ tournament }: Props) {
  const { id, status, remaining, field_size, payouts, deal } = tournament;
  const someoneHasCashed = remaining < Math.min(placesPaid(payouts), field_size);
  return (
    <>
      <Pool tournament={tournament} />
      <Columns
        main={
          <>
            <DealCard tournament={tournament} />
            <Unsettled tournamentId={id} />
            {status !== 'cancelled' && (status === 'finished' || deal || someoneHasCashed) && (
              <Winners tournamentId={id} />
            )}
          </>
        }
        side={<LadderCard tournament={tournament} />}
      />
    </>
  );
}

export function PrizesScreen({ params }: { params: { id: string } }) {
  return (
    <TournamentPage id={params.id} tab="prizes">
      {(tournament) => <Prizes tournament={tournament} />}
    </TournamentPage>
  );
}
