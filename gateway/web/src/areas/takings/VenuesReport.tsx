import { useFormat } from '../../format';
import { useText } from '../../text';
import { BarChart } from '../../ui/BarChart';
import { Figures } from '../../ui/figures';
import type { Days } from '../reports/days';
import { ReportCard } from '../reports/ReportCard';
import { Total } from './Total';
import { Totals } from './Totals';

export function VenuesReport({ days }: { days: Days }) {
  const { venues, revenue } = useText().takings;
  const { money, brief } = useFormat();
  return (
    <ReportCard
      route="GET /api/v1/reports/venues"
      request={days}
      file="revenue-by-venue"
      words={{ heading: venues.heading, none: revenue.none }}
      tells={(row) => row.count > 0}
    >
      {({ measure, total, rows }) => (
        <>
          <Figures figures={[[revenue.title, money(total)]]} />
          <BarChart
            title={venues.heading}
            bars={rows.map(({ label, amount }) => ({ label, value: amount }))}
            write={brief}
          />
          <Totals
            title={venues.venue}
            rows={rows}
            name={(row) => row.label}
            total={({ amount, key, label }) => (
              <Total amount={amount} measure={measure} of={{ ...days, venue: key }} label={label} />
            )}
          />
        </>
      )}
    </ReportCard>
  );
}
