import { duration } from '../../format/duration';
import { useText } from '../../text';
import { BarChart } from '../../ui/BarChart';
import { Table } from '../../ui/Table';
import type { Days } from './days';
import { ReportCard } from './ReportCard';

const wait = (minutes: number | null) => (minutes === null ? '—' : duration(minutes));

export function WaitingReport({ days }: { days: Days }) {
  const { waiting, groupings } = useText().reports;
  return (
    <ReportCard
      route="GET /api/v1/cash/reports/waiting"
      request={days}
      file="waiting"
      words={waiting}
    >
      {({ rows }) => (
        <>
          <BarChart
            title={waiting.heading}
            bars={rows.flatMap(({ game, average_minutes }) =>
              average_minutes === null ? [] : [{ label: game, value: average_minutes }],
            )}
            write={duration}
          />
          <Table
            rows={rows}
            keyOf={(row) => row.game}
            columns={[
              { title: groupings.game, names: true, cell: (row) => row.game },
              { title: waiting.joined, cell: (row) => row.joined },
              { title: waiting.seated, cell: (row) => row.seated },
              { title: waiting.expired, minor: true, cell: (row) => row.expired },
              { title: waiting.removed, minor: true, cell: (row) => row.removed },
              { title: waiting.average, minor: true, cell: (row) => wait(row.average_minutes) },
              { title: waiting.median, minor: true, cell: (row) => wait(row.median_minutes) },
              { title: waiting.longest, cell: (row) => wait(row.longest_minutes) },
            ]}
          />
          <p className="muted">{waiting.note}</p>
        </>
      )}
    </ReportCard>
  );
}
