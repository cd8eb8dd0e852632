import type { reports } from '@api';
import { useState } from 'react';
import { useFormat } from '../../format';
import { duration } from '../../format/duration';
import { useText } from '../../text';
import { Figures } from '../../ui/figures';
import { Table } from '../../ui/Table';
import type { Days } from './days';
import { GroupedChart, GroupingField, useRowName } from './grouped';
import { ReportCard } from './ReportCard';

export function SeatUseReport({ days }: { days: Days }) {
  const { seatUse, groupings } = useText().reports;
  const { wholePercent } = useFormat();
  const [grouping, setGrouping] = useState<reports.Grouping>('day');
  const nameOf = useRowName(grouping);
  return (
    <ReportCard
      route="GET /api/v1/cash/reports/seat-use"
      request={{ ...days, group_by: grouping }}
      file={`seat-use-by-${grouping}`}
      words={seatUse}
      tells={(row) => row.seat_minutes > 0}
      controls={
        <GroupingField
          offered={['day', 'week', 'month', 'table']}
          value={grouping}
          onChange={setGrouping}
        />
      }
    >
      {({ rows, use }) => (
        <>
          <Figures figures={[[seatUse.overall, wholePercent(use)]]} />
          <GroupedChart
            title={seatUse.heading}
            grouping={grouping}
            rows={rows.map((row) => ({ label: row.label, value: 100 * row.use }))}
            write={(percent) => wholePercent(percent / 100)}
            reach={100}
          />
          <Table
            rows={rows}
            keyOf={(row) => row.label}
            columns={[
              { title: groupings[grouping], names: true, cell: (row) => nameOf(row.label) },
              { title: seatUse.open, minor: true, cell: (row) => duration(row.seat_minutes) },
              { title: seatUse.occupied, cell: (row) => duration(row.occupied_minutes) },
              { title: seatUse.use, cell: (row) => wholePercent(row.use) },
            ]}
          />
        </>
      )}
    </ReportCard>
  );
}
