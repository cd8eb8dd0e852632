import type { reports } from '@api';
import { useState } from 'react';
import { Link } from 'wouter';
import { useRead } from '../../api/read';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { BarChart } from '../../ui/BarChart';
import { Money } from '../../ui/figures';
import { Loaded } from '../../ui/Loaded';
import { MoneyField } from '../../ui/MoneyField';
import { Table } from '../../ui/Table';
import type { Days } from './days';
import { ReportCard } from './ReportCard';

const mostCharted = 10;

function People({ rows, threshold }: reports.LargeCashReport) {
  const t = useText();
  const { largeCash } = t.reports;
  const format = useFormat();
  const largest = rows
    .map((row) => ({
      label: `${row.name} · ${format.shortDay(row.day)}`,
      value: Math.max(row.cash_in, row.cash_out),
    }))
    .sort((a, b) => b.value - a.value)
    .slice(0, mostCharted);
  const sum = (amount: number) =>
    amount > threshold ? <Money amount={amount} /> : format.money(amount);
  const who = ({ player_id, name, day }: reports.LargeCashRow) => (
    <>
      <Link href={`/players/${player_id}`}>{name}</Link>
      <p className="muted">{format.day(day)}</p>
    </>
  );

  return (
    <>
      <BarChart title={largeCash.heading} bars={largest} write={format.brief} />
      <Table
        rows={rows}
        keyOf={(row) => `${row.day} ${row.player_id}`}
        columns={[
          { title: t.players.player, names: true, cell: who },
          { title: largeCash.cashIn, cell: (row) => sum(row.cash_in) },
          { title: largeCash.cashOut, cell: (row) => sum(row.cash_out) },
        ]}
      />
    </>
  );
}

export function LargeCashReport({ days }: { days: Days }) {
  const { largeCash } = useText().reports;
  const settings = useRead('GET /api/v1/cash/settings', {});
  const [threshold, setThreshold] = useState<number | null>(null);
  const controls = (
    <>
      <p className="muted">{largeCash.note}</p>
      <Loaded reading={settings}>
        {({ cash_threshold }) => (
          <div className="threshold">
            <MoneyField
              label={largeCash.threshold}
              initial={cash_threshold}
              onChange={setThreshold}
            />
          </div>
        )}
      </Loaded>
    </>
  );
  return (
    <ReportCard
      route="GET /api/v1/cash/reports/large-cash"
      request={{ ...days, threshold }}
      file="large-cash"
      words={largeCash}
      controls={controls}
    >
      {(report) => <People {...report} />}
    </ReportCard>
  );
}
