import type { office } from '@api';
import { useRead } from '../../api/read';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Badge } from '../../ui/figures';
import { Card } from '../../ui/layout';
import { Empty, Notice } from '../../ui/Notice';
import { Table } from '../../ui/Table';
import { ledgerName } from '../audit/ledgers';
import { useWords } from '../chain/words';
import { facts } from '../offers/words';
import type { Days } from '../reports/days';
import { ReportCard } from '../reports/ReportCard';
import { DaysPage } from './DaysPage';

const route = 'GET /api/v1/office/reconciliation';

function Close({ close }: { close: office.CloseRow }) {
  const t = useText();
  const words = useWords().closes;
  const { day, inCurrency } = useFormat();
  return (
    <li>
      <div className="item">
        <strong>{facts(close.code, day(close.day))}</strong>
        {close.agrees ? (
          <Badge tone="good">{words.agrees}</Badge>
        ) : (
          <Badge tone="warning">{words.differs}</Badge>
        )}
      </div>
      {!close.balances_agree && <Notice tone="warning">{words.balancesDiffer}</Notice>}
      {close.differences.length > 0 && (
        <Table
          rows={close.differences}
          keyOf={({ account, currency }) => `${account} ${currency}`}
          columns={[
            { title: words.account, names: true, cell: ({ account }) => ledgerName(account, t) },
            { title: words.atVenue, cell: (row) => inCurrency(row.currency).signed(row.at_venue) },
            { title: words.atCore, cell: (row) => inCurrency(row.currency).signed(row.at_core) },
          ]}
        />
      )}
    </li>
  );
}

function Debts({ debts }: { debts: office.Debt[] }) {
  const words = useWords().debts;
  const { inCurrency } = useFormat();
  return (
    <Card title={words.title}>
      {debts.length === 0 && <Empty>{words.none}</Empty>}
      <ul className="list">
        {debts.map(({ creditor, debtor, currency, by_creditor, by_debtor }) => (
          <li key={`${creditor} ${debtor} ${currency}`} className="item">
            <div>
              <strong>{words.owes(debtor, creditor)}</strong>
              {by_debtor !== by_creditor && (
                <p className="muted">
                  {words.inTransit(debtor, inCurrency(currency).money(by_debtor))}
                </p>
              )}
            </div>
            <span className="amount">{inCurrency(currency).money(by_creditor)}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Reconciliation({ days }: { days: Days }) {
  const words = useWords().closes;
  const debts = useRead(route, days).data?.debts;
  return (
    <>
      <ReportCard route={route} request={days} file="reconciliation" words={words}>
        {({ rows }) => (
          <>
            {rows.every(({ agrees }) => agrees) && <Notice tone="good">{words.allAgree}</Notice>}
            <ul className="list">
              {[...rows]
                .sort((a, b) => Number(a.agrees) - Number(b.agrees))
                .map((close) => (
                  <Close key={`${close.venue_id} ${close.day} ${close.position}`} close={close} />
                ))}
            </ul>
          </>
        )}
      </ReportCard>
      {debts && <Debts debts={debts} />}
    </>
  );
}

export function ReconciliationScreen() {
  return <DaysPage title={useText().chain.reconciliation} report={Reconciliation} />;
}
