import type { takings } from '@api';
import { Link } from 'wouter';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Figures } from '../../ui/figures';
import { Table } from '../../ui/Table';
import { ReportCard } from '../reports/ReportCard';

function Account({ row: { account, type } }: { row: takings.AccountRow }) {
  const { trial } = useText().takings;
  const names: Partial<Record<string, string>> = trial.names;
  const types: Partial<Record<string, string>> = trial.types;
  return (
    <>
      {names[account] ?? account}
      <p className="muted">
        {types[type] ?? type} · {account}
      </p>
    </>
  );
}

export function TrialBalanceReport() {
  const { takings, audit } = useText();
  const { money } = useFormat();
  return (
    <ReportCard
      route="GET /api/v1/reports/trial-balance"
      request={{}}
      file="trial-balance"
      words={{ heading: takings.trial.heading, none: audit.noAccounts }}
    >
      {({ debit, credit, rows }) => (
        <>
          <Figures
            figures={[
              [audit.debit, money(debit)],
              [audit.credit, money(credit)],
            ]}
          />
          <Table
            rows={rows}
            keyOf={(row) => row.account}
            columns={[
              { title: audit.account, names: true, cell: (row) => <Account row={row} /> },
              { title: audit.debit, cell: (row) => row.debit > 0 && money(row.debit) },
              { title: audit.credit, cell: (row) => row.credit > 0 && money(row.credit) },
            ]}
          />
          <Link href="/timeline/balances" className="button">
            {takings.trial.everyAccount}
          </Link>
        </>
      )}
    </ReportCard>
  );
}
