import type { invoice } from '@api';
import { Link } from 'wouter';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Figures } from '../../ui/figures';
import { Table } from '../../ui/Table';
import { ReportCard } from '../reports/ReportCard';

function Bill({ row }: { row: invoice.Summary }) {
  const { moment } = useFormat();
  return (
    <>
      {row.description}
      <p className="muted">
        {[moment(row.created_at), row.player_name].filter(Boolean).join(' · ')}
      </p>
    </>
  );
}

export function OutstandingReport() {
  const { outstanding: words, invoice, status } = useText().takings;
  const { money } = useFormat();
  const unpaid = (row: invoice.Summary) => (
    <Link className="opens" href={`/invoices/${row.id}`}>
      {money(row.outstanding_amount)}
    </Link>
  );
  return (
    <ReportCard
      route="GET /api/v1/reports/outstanding"
      request={{}}
      file="outstanding"
      words={words}
    >
      {({ outstanding, pending, rows }) => (
        <>
          <Figures
            figures={[
              [words.owed, money(outstanding)],
              [words.pending, money(pending)],
            ]}
          />
          <Table
            rows={rows}
            keyOf={(row) => row.id}
            columns={[
              { title: invoice, names: true, cell: (row) => <Bill row={row} /> },
              {
                title: status,
                cell: (row) => (row.status === 'pending' ? words.pending : words.owed),
              },
              { title: words.unpaid, cell: unpaid },
            ]}
          />
        </>
      )}
    </ReportCard>
  );
}
