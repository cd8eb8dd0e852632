import type { takings } from '@api';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { BarChart } from '../../ui/BarChart';
import { Figures } from '../../ui/figures';
import { Table } from '../../ui/Table';
import type { Days } from '../reports/days';
import { ReportCard } from '../reports/ReportCard';
import { Total } from './Total';

/** Each measure, which is also the field that counts it, and the field that sums it. */
const kinds = [
  ['voids', 'voided'],
  ['comps', 'comped'],
  ['refunds', 'refunded'],
  ['discounts', 'discounted'],
  ['corrections', 'corrected'],
] as const;

export function ExceptionsReport({ days }: { days: Days }) {
  const { exceptions, measures, groupings, commandLine } = useText().takings;
  const { brief } = useFormat();
  const nameOf = (row: takings.ExceptionRow) => row.staff || commandLine;
  const columns = kinds.map(([measure, amount]) => ({
    title: measures[measure],
    cell: (row: takings.ExceptionRow) =>
      row[measure] > 0 && (
        <>
          <Total
            amount={row[amount]}
            measure={measure}
            of={{ ...days, key: row.key }}
            label={nameOf(row)}
          />{' '}
          <span className="muted">({row[measure]})</span>
        </>
      ),
  }));

  return (
    <ReportCard
      route="GET /api/v1/reports/exceptions"
      request={days}
      file="voids-comps-refunds"
      words={exceptions}
    >
      {({ rows }) => (
        <>
          <Figures
            figures={kinds.map(([measure, amount]) => [
              measures[measure],
              <Total
                amount={rows.reduce((sum, row) => sum + row[amount], 0)}
                measure={measure}
                of={days}
              />,
            ])}
          />
          <BarChart
            title={exceptions.heading}
            bars={rows.map((row) => ({
              label: nameOf(row),
              value: kinds.reduce((sum, [, amount]) => sum + Math.max(row[amount], 0), 0),
            }))}
            write={brief}
          />
          <Table
            rows={rows}
            keyOf={(row) => row.key}
            columns={[{ title: groupings.staff, names: true, cell: nameOf }, ...columns]}
          />
        </>
      )}
    </ReportCard>
  );
}
