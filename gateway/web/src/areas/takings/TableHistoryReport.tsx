import type { players, takings } from '@api';
import { useState } from 'react';
import { Link } from 'wouter';
import { useRead } from '../../api/read';
import { useFormat } from '../../format';
import { duration } from '../../format/duration';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { SelectField } from '../../ui/fields';
import { Figures } from '../../ui/figures';
import { Table } from '../../ui/Table';
import { PlayerPicker } from '../players/PlayerPicker';
import type { Days } from '../reports/days';
import { ReportCard } from '../reports/ReportCard';

const mostInFile = 1_000_000;

function Session({ row }: { row: takings.HistoryRow }) {
  const { moment } = useFormat();
  return (
    <>
      <Link className="opens" href={`/timeline?about=${row.session_id}`}>
        {row.table}
      </Link>
      <p className="muted">{[moment(row.started_at), row.member].filter(Boolean).join(' · ')}</p>
    </>
  );
}

function Charge({ row }: { row: takings.HistoryRow }) {
  const charge = useFormat().money(row.charge);
  if (!row.invoice_id) return charge;
  return (
    <Link className="opens" href={`/invoices/${row.invoice_id}`}>
      {charge}
    </Link>
  );
}

export function TableHistoryReport({ days }: { days: Days }) {
  const t = useText();
  const { history, status, firstOnly } = t.takings;
  const { players } = t.reports;
  const { money, number } = useFormat();
  const [table, setTable] = useState('');
  const [member, setMember] = useState<players.PlayerView>();
  const tables = useRead('GET /api/v1/hall/tables', {}).data?.tables ?? [];
  return (
    <ReportCard
      route="GET /api/v1/reports/table-history"
      request={{ ...days, table_id: table || undefined, player_id: member?.id }}
      forFile={{ limit: mostInFile }}
      file="table-history"
      words={history}
      controls={
        <div className="fields history-filters">
          <SelectField
            label={t.fields.table_id}
            options={[['', t.offers.any], ...tables.map(({ id, name }) => [id, name] as const)]}
            value={table}
            onChange={setTable}
          />
          {member ? (
            <Button icon="close" onPress={() => setMember(undefined)}>
              {t.audit.about(member.name)}
            </Button>
          ) : (
            <PlayerPicker label={t.takings.member} onPick={setMember} />
          )}
        </div>
      }
    >
      {({ sessions, average_minutes, charge, rows }) => (
        <>
          <Figures
            figures={[
              [players.sessions, number(sessions)],
              [players.averageSession, duration(average_minutes)],
              [history.charge, money(charge)],
            ]}
          />
          <Table
            rows={rows}
            keyOf={(row) => row.session_id}
            columns={[
              { title: t.fields.table_id, names: true, cell: (row) => <Session row={row} /> },
              { title: status, minor: true, cell: (row) => history.statuses[row.status] },
              { title: players.played, cell: (row) => duration(row.minutes) },
              { title: history.charge, cell: (row) => <Charge row={row} /> },
            ]}
          />
          {rows.length < sessions && <p className="muted">{firstOnly(rows.length)}</p>}
        </>
      )}
    </ReportCard>
  );
}
