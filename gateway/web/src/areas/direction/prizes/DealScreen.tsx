import type { tournament } from '@api';
import { Redirect } from 'wouter';
import { Loaded } from '../../../ui/Loaded';
import { TournamentPage } from '../../tournaments/TournamentPage';
import { useRoster } from '../useRoster';
import { DealForm } from './DealForm';
import { mayDeal } from './dealing';

function Deal({ tournament }: { tournament: tournament.TournamentView }) {
  return (
    <Loaded reading={useRoster(tournament.id, 'remaining')}>
      {(players) => <DealForm tournament={tournament} players={players} />}
    </Loaded>
  );
}

/** It gives way to the prizes once a deal is made, here or on another device. */
export function DealScreen({ params: { id } }: { params: { id: string } }) {
  return (
    <TournamentPage id={id} tab="prizes">
      {(tournament) =>
        mayDeal(tournament) ? (
          <Deal tournament={tournament} />
        ) : (
          <Redirect to={`/tournaments/${id}/prizes`} replace />
        )
      }
    </TournamentPage>
  );
}
