import type { tournament } from '@api';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Badge } from '../../../ui/figures';
import { complain } from '../../../ui/toasts';
import { useMay } from '../../staff/caller';
import { Oval } from '../../tournaments/Oval';
import { hasTableToSpare, type Table } from './seating';
import type { Draws } from './useDraws';
import type { Moving } from './useMoving';

interface Props {
  tournament: tournament.TournamentView;
  table: Table;
  moving: Moving;
  draws: Draws;
}

function Role({ tournament: { advice, tables }, table }: Pick<Props, 'tournament' | 'table'>) {
  const t = useText().direction.tables;
  const number = table.table_number;
  if (number === advice.from_table) return <Badge tone="warning">{t.gives}</Badge>;
  if (number === advice.to_table) return <Badge tone="warning">{t.gets}</Badge>;
  return tables.length > 1 && number === tables[0]?.table_number && <Badge>{t.breaksNext}</Badge>;
}

export function TableCard({ tournament, table, moving: { picked, pick, move }, draws }: Props) {
  const { direction, floor } = useText();
  const t = direction.tables;
  const may = useMay();
  const { table_number, seats } = table;

  function tap({ seat, player }: tournament.SeatView) {
    if (player) pick(player.player_id);
    else if (picked) move(picked.player_id, { table_number, seat }).catch(complain);
  }

  return (
    <section className="card stack" aria-label={floor.tables.name(table_number)}>
      <Oval
        table={table}
        onSeat={may.write ? tap : undefined}
        offers={({ player }) => player !== null || picked !== undefined}
        highlighted={picked?.seat?.table_number === table_number ? picked.seat.seat : null}
        middle={
          <>
            <p>{t.players(seats.filter(({ player }) => player).length)}</p>
            <Role tournament={tournament} table={table} />
          </>
        }
      />
      {may.write && hasTableToSpare(tournament) && (
        <Button onPress={() => draws.breakTable(table_number)}>{t.break(table_number)}</Button>
      )}
    </section>
  );
}
