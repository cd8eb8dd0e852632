import type { takings } from '@api';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { BarChart } from '../../ui/BarChart';
import { ColumnChart } from '../../ui/ColumnChart';
import { Figures } from '../../ui/figures';
import type { Days } from '../reports/days';
import { ReportCard } from '../reports/ReportCard';
import { periods, useGrouping, usePeriodName } from './grouping';
import { Total } from './Total';
import { Totals } from './Totals';

/** Stands in for a member of staff on sales that were imported. */
const oldTillKey = '-1';

function useRowName(grouping: takings.Grouping) {
  const { takings, till } = useText();
  const periodName = usePeriodName();
  const methods: Partial<Record<string, string>> = till.paper.methods;
  return (row: takings.Row) => {
    if (grouping === 'tender') return methods[row.label] ?? row.label;
    if (grouping === 'staff' && row.key === oldTillKey) return takings.oldTill;
    if (grouping === 'staff') return row.label || takings.commandLine;
    return periodName(row);
  };
}

function Chart({ grouping, rows }: { grouping: takings.Grouping; rows: takings.Row[] }) {
  const format = useFormat();
  const nameOf = useRowName(grouping);
  const short = grouping === 'month' ? format.shortMonth : format.shortDay;
  const chart = { title: useText().takings.revenue.heading, write: format.brief };
  const points = rows.map((row) => ({
    label: nameOf(row),
    shortLabel: short(row.from),
    value: row.amount,
  }));
  if (grouping === 'staff' || grouping === 'tender') return <BarChart {...chart} bars={points} />;
  return <ColumnChart {...chart} points={points} />;
}

export function RevenueReport({ days }: { days: Days }) {
  const { revenue, measures } = useText().takings;
  const { grouping, title, field } = useGrouping<takings.Grouping>(
    [...periods, 'staff', 'tender'],
    'day',
  );
  const nameOf = useRowName(grouping);
  return (
    <ReportCard
      route="GET /api/v1/reports/revenue"
      request={{ ...days, group_by: grouping }}
      file={`revenue-by-${grouping}`}
      words={revenue}
      tells={(row) => row.count > 0}
      controls={field}
    >
      {({ measure, total, rows }) => (
        <>
          <Figures
            figures={[[measures[measure], <Total amount={total} measure={measure} of={days} />]]}
          />
          <Chart grouping={grouping} rows={rows} />
          <Totals
            title={title}
            rows={rows}
            name={nameOf}
            total={(row) => (
              <Total
                amount={row.amount}
                measure={measure}
                of={row}
                label={row.key ? nameOf(row) : undefined}
              />
            )}
          />
          <p className="muted">{grouping === 'tender' ? revenue.tenderNote : revenue.note}</p>
        </>
      )}
    </ReportCard>
  );
}
