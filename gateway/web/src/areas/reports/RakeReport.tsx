import type { reports } from '@api';
import { useState } from 'react';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Figures } from '../../ui/figures';
import { Table } from '../../ui/Table';
import type { Days } from './days';
import { GroupedChart, GroupingField, useRowName } from './grouped';
import { ReportCard } from './ReportCard';

export function RakeReport({ days }: { days: Days }) {
  const { rake, groupings } = useText().reports;
  const { money, brief, number } = useFormat();
  const [grouping, setGrouping] = useState<reports.Grouping>('day');
  const nameOf = useRowName(grouping);
  return (
    <ReportCard
      route="GET /api/v1/cash/rake/report"
      request={{ ...days, group_by: grouping }}
      file={`rake-by-${grouping}`}
      words={rake}
      tells={(row) => Boolean(row.total_rake || row.jackpot_drop || row.hands_dealt)}
      controls={
        <GroupingField
          offered={['day', 'week', 'month', 'table', 'game']}
          value={grouping}
          onChange={setGrouping}
        />
      }
    >
      {({ rows, total_rake, jackpot_drop, hands_dealt }) => (
        <>
          <Figures
            figures={[
              [rake.title, money(total_rake)],
              [rake.jackpot, money(jackpot_drop)],
              [rake.hands, number(hands_dealt)],
            ]}
          />
          <GroupedChart
            title={rake.heading}
            grouping={grouping}
            rows={rows.map(({ label, total_rake }) => ({ label, value: total_rake }))}
            write={brief}
          />
          <Table
            rows={rows}
            keyOf={(row) => row.label}
            columns={[
              { title: groupings[grouping], names: true, cell: (row) => nameOf(row.label) },
              { title: rake.hands, minor: true, cell: (row) => number(row.hands_dealt) },
              { title: rake.jackpot, cell: (row) => money(row.jackpot_drop) },
              { title: rake.title, cell: (row) => money(row.total_rake) },
            ]}
          />
        </>
      )}
    </ReportCard>
  );
}
