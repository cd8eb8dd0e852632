import type { cash } from '@api';
import { useText } from '../../../text';
import { Columns, Page } from '../../../ui/layout';
import { Empty } from '../../../ui/Notice';
import { useMay } from '../../staff/caller';
import { LentNotice } from '../Lent';
import { LiveRoom } from '../Room';
import { HandEntry } from './HandEntry';
import { SeatMap } from './SeatMap';
import './table.css';
import { TableButtons } from './TableButtons';
import { Takes } from './Takes';

function Seats({ table }: { table: cash.TableView }) {
  const words = useText().floor.tables;
  if (table.tournament_id) return <LentNotice tournamentId={table.tournament_id} />;
  return table.status === 'closed' ? <Empty>{words.isClosed}</Empty> : <SeatMap table={table} />;
}

function TablePage({ table }: { table: cash.TableView }) {
  const t = useText();
  const may = useMay();
  const isClosed = table.status === 'closed';
  const status = table.tournament_id
    ? t.formats.lent.tournament
    : t.floor.tables.statuses[table.status];
  const caption = [status, !isClosed && table.game, table.notes];
  return (
    <Page
      title={t.floor.tables.name(table.table_number)}
      subtitle={caption.filter(Boolean).join(' · ')}
      back="/floor"
      actions={may.write && <TableButtons table={table} />}
    >
      <Columns
        main={<Seats table={table} />}
        side={
          <>
            {may.write && !isClosed && <HandEntry table={table} />}
            <Takes table={table} />
          </>
        }
      />
    </Page>
  );
}

export function TableScreen({ params }: { params: { id: string } }) {
  const t = useText();
  return (
    <LiveRoom>
      {({ tables }) => {
        const table = tables.find(({ id }) => id === params.id);
        if (table) return <TablePage table={table} />;
        return (
          <Page title={t.floor.tables.word} back="/floor">
            <Empty>{t.floor.tables.gone}</Empty>
          </Page>
        );
      }}
    </LiveRoom>
  );
}
