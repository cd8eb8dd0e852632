import { Link } from 'wouter';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { BarChart } from '../../ui/BarChart';
import { Figures } from '../../ui/figures';
import type { Days } from '../reports/days';
import { ReportCard } from '../reports/ReportCard';
import { Total } from './Total';
import { Totals } from './Totals';

const most = { charted: 10, listed: 100, inFile: 100_000 };

export function SpendersReport({ days }: { days: Days }) {
  const { spenders, measures, member, firstOnly } = useText().takings;
  const { brief } = useFormat();
  return (
    <ReportCard
      route="GET /api/v1/reports/spenders"
      request={{ ...days, limit: most.listed }}
      forFile={{ limit: most.inFile }}
      file="top-spenders"
      words={spenders}
    >
      {({ measure, total, rows }) => (
        <>
          <Figures
            figures={[[measures[measure], <Total amount={total} measure={measure} of={days} />]]}
          />
          <BarChart
            title={spenders.heading}
            bars={rows
              .slice(0, most.charted)
              .map(({ label, amount }) => ({ label, value: amount }))}
            write={brief}
          />
          <Totals
            title={member}
            rows={rows}
            name={(row) => (
              <Link className="opens" href={`/players/${row.key ?? ''}`}>
                {row.label}
              </Link>
            )}
            total={(row) => (
              <Total amount={row.amount} measure={measure} of={row} label={row.label} />
            )}
          />
          {rows.length === most.listed && <p className="muted">{firstOnly(rows.length)}</p>}
        </>
      )}
    </ReportCard>
  );
}
