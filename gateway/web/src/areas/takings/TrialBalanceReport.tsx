import type { takings } from '@api';
import { Link } from 'wouter';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Figures } from '../../ui/figures';
import { Table } from '../../ui/Table';
import { eventsOf, ledgerName } from '../audit/ledgers';
import { ReportCard } from '../reports/ReportCard';

function Account({ row: { account, type } }: { row: takings.AccountRow }) {
  const t = useText();
  const types: Partial<Record<string, string>> = t.takings.trial.types;
  return (
    <>
      {ledgerName(account, t)}
      <p className="muted">
        {types[type] ?? type} · {account}
      </p>
    </>
  );
}

export function TrialBalanceReport() {
  const { takings, audit } = useText();
  const { money } = useFormat();
  const side = (of: 'debit' | 'credit') => ({
    title: audit[of],
    cell: (row: takings.AccountRow) =>
      row[of] > 0 && (
        <Link className="opens" href={eventsOf(row.account)}>
          {money(row[of])}
        </Link>
      ),
  });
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
              side('debit'),
              side('credit'),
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
