import type { reports } from '@api';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Figures } from '../../ui/figures';
import { HeatMap } from '../../ui/HeatMap';
import type { Days } from './days';
import { ReportCard } from './ReportCard';

const hasPlay = (row: reports.PeakRow) => row.average_players > 0;

const twoDigits = (hour: number) => String(hour).padStart(2, '0');

/** The hours in the order of the business day, less an empty morning, which would fill a phone. */
function hoursOf(rows: reports.PeakRow[]): number[] {
  const start = rows[0]?.hour ?? 0;
  const played = rows.filter(hasPlay).map(({ hour }) => (hour - start + 24) % 24);
  const wholeDay = Array.from({ length: 24 }, (_, index) => (start + index) % 24);
  return wholeDay.slice(Math.min(...played, 12));
}

function Week({ rows }: { rows: reports.PeakRow[] }) {
  const { peakHours } = useText().reports;
  const format = useFormat();
  const hours = hoursOf(rows);
  const weekdays = [...new Set(rows.map(({ weekday }) => weekday))];
  const peak = rows.reduce((best, row) =>
    row.average_players > best.average_players ? row : best,
  );
  const playersAt = (weekday: number, hour: number) =>
    rows.find((row) => row.weekday === weekday && row.hour === hour)?.average_players;

  return (
    <>
      <Figures
        figures={[
          [peakHours.busiest, `${format.weekday(peak.weekday)} ${twoDigits(peak.hour)}:00`],
          [peakHours.playersThen, format.number(peak.average_players)],
        ]}
      />
      <HeatMap
        title={peakHours.heading}
        columns={hours.map(twoDigits)}
        rows={weekdays.map((weekday) => ({
          label: format.weekday(weekday),
          values: hours.map((hour) => playersAt(weekday, hour)),
        }))}
        write={format.number}
      />
      <p className="muted">{peakHours.note}</p>
    </>
  );
}

export function PeakHoursReport({ days }: { days: Days }) {
  const { peakHours } = useText().reports;
  return (
    <ReportCard
      route="GET /api/v1/cash/reports/peak-hours"
      request={days}
      file="peak-hours"
      words={peakHours}
      tells={hasPlay}
    >
      {({ rows }) => <Week rows={rows} />}
    </ReportCard>
  );
}
