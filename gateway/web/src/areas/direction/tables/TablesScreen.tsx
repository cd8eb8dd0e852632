import type { tournament } from '@api';
import { useState } from 'react';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { useMay } from '../../staff/caller';
import { TournamentPage } from '../../tournaments/TournamentPage';
import { isOver } from '../stage';
import { useRoster } from '../useRoster';
import { Alternates } from './Alternates';
import { Balance } from './Balance';
import { Mover } from './Mover';
import { tablesOf } from './seating';
import { TableCard } from './TableCard';
import { Toolbar } from './Toolbar';
import { useDraws } from './useDraws';
import { useMoving } from './useMoving';

const tablesAtATime = 24;

interface Props {
  tournament: tournament.TournamentView;
  players: tournament.EntrantView[];
}

function Floor({ tournament, players }: Props) {
  const t = useText();
  const may = useMay();
  const moving = useMoving(tournament.id, players);
  const draws = useDraws(tournament.id);
  const [shown, setShown] = useState(tablesAtATime);
  const tables = tablesOf(tournament, players);

  return (
    <>
      <Balance tournament={tournament} moving={moving} draws={draws} />
      {may.write && <Toolbar tournament={tournament} players={players} draws={draws} />}
      {tournament.waiting > 0 && <Alternates tournament={tournament} moving={moving} />}
      {tables.length === 0 && <Empty>{t.direction.tables.none}</Empty>}
      <div className="tournament-tables">
        {tables.slice(0, shown).map((table) => (
          <TableCard
            key={table.table_number}
            tournament={tournament}
            table={table}
            moving={moving}
            draws={draws}
          />
        ))}
      </div>
      {tables.length > shown && (
        <Button onPress={() => setShown(shown + tablesAtATime)}>{t.common.more}</Button>
      )}
      <Mover moving={moving} />
      {draws.dialog}
    </>
  );
}

function Tables({ tournament }: Pick<Props, 'tournament'>) {
  const t = useText();
  const reading = useRoster(tournament.id, 'remaining');
  if (isOver(tournament)) return <Empty>{t.refusals.tournament_over}</Empty>;
  if (tournament.status === 'bagged') return <Empty>{t.direction.tables.bagged}</Empty>;
  return (
    <Loaded reading={reading}>
      {(players) => <Floor tournament={tournament} players={players} />}
    </Loaded>
  );
}

export function TablesScreen({ params }: { params: { id: string } }) {
  return (
    <TournamentPage id={params.id} tab="tables">
      {(tournament) => <Tables tournament={tournament} />}
    </TournamentPage>
  );
}
