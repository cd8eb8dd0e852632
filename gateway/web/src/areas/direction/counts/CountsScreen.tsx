import type { tournament } from '@api';
import { useText } from '../../../text';
import { Columns } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { TournamentPage } from '../../tournaments/TournamentPage';
import { isUnderWay } from '../stage';
import { useRoster } from '../useRoster';
import { Bagging } from './Bagging';
import { TableCounts } from './TableCounts';

function Counts({ tournament }: { tournament: tournament.TournamentView }) {
  return (
    <Loaded reading={useRoster(tournament.id, 'remaining')}>
      {(players) => (
        <Columns
          main={<TableCounts tournamentId={tournament.id} players={players} />}
          side={<Bagging tournament={tournament} players={players} />}
        />
      )}
    </Loaded>
  );
}

export function CountsScreen({ params }: { params: { id: string } }) {
  const t = useText();
  return (
    <TournamentPage id={params.id} tab="clock">
      {(tournament) =>
        isUnderWay(tournament) ? (
          <Counts tournament={tournament} />
        ) : (
          <Empty>{t.refusals.tournament_not_running}</Empty>
        )
      }
    </TournamentPage>
  );
}
