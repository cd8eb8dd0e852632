import { useFormat } from '../../format';
import { useText } from '../../text';
import { BarChart } from '../../ui/BarChart';
import { Figures } from '../../ui/figures';
import { Table } from '../../ui/Table';
import type { Days } from '../reports/days';
import { ReportCard } from '../reports/ReportCard';
import { periods, useGrouping, usePeriodName } from './grouping';
import { Total } from './Total';

export function TaxReport({ days }: { days: Days }) {
  const { tax } = useText().takings;
  const { money, brief, percent } = useFormat();
  const { grouping, title, field } = useGrouping(periods, 'month');
  const periodName = usePeriodName();
  return (
    <ReportCard
      route="GET /api/v1/reports/tax"
      request={{ ...days, group_by: grouping }}
      file={`tax-by-${grouping}`}
      words={tax}
      controls={field}
    >
      {({ total, rows }) => (
        <>
          <Figures figures={[[tax.title, <Total amount={total} measure="tax" of={days} />]]} />
          <BarChart
            title={tax.heading}
            bars={[...new Set(rows.map((row) => row.rate))].map((rate) => ({
              label: percent(rate),
              value: rows.reduce((sum, row) => sum + (row.rate === rate ? row.tax : 0), 0),
            }))}
            write={brief}
          />
          <Table
            rows={rows}
            keyOf={(row) => `${row.from} ${row.key}`}
            columns={[
              { title, names: true, cell: periodName },
              { title: tax.rate, cell: (row) => percent(row.rate) },
              { title: tax.taxable, cell: (row) => money(row.taxable) },
              {
                title: tax.title,
                cell: (row) => (
                  <Total amount={row.tax} measure="tax" of={row} label={percent(row.rate)} />
                ),
              },
            ]}
          />
        </>
      )}
    </ReportCard>
  );
}
