// What the reports that group their rows have in common.
import type { reports } from '@api';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { BarChart } from '../../ui/BarChart';
import { ColumnChart } from '../../ui/ColumnChart';
import { ChoiceField } from '../../ui/fields';

/** Puts a row's label, which is a day, a table's number or a game, in the reader's words. */
export function useRowName(grouping: reports.Grouping): (label: string) => string {
  const t = useText();
  const format = useFormat();
  return {
    day: format.day,
    week: (monday: string) => t.reports.weekOf(format.day(monday)),
    month: format.month,
    table: (number: string) => t.cage.table(Number(number)),
    game: (game: string) => game,
  }[grouping];
}

interface FieldProps {
  offered: reports.Grouping[];
  value: reports.Grouping;
  onChange: (grouping: reports.Grouping) => void;
}

export function GroupingField({ offered, ...field }: FieldProps) {
  const { groupBy, groupings } = useText().reports;
  return (
    <ChoiceField label={groupBy} options={offered.map((by) => [by, groupings[by]])} {...field} />
  );
}

interface ChartProps {
  title: string;
  grouping: reports.Grouping;
  rows: { label: string; value: number }[];
  write: (value: number) => string;
  reach?: number;
}

/** Columns along time, and bars for tables and games. */
export function GroupedChart({ grouping, rows, ...chart }: ChartProps) {
  const format = useFormat();
  const nameOf = useRowName(grouping);
  if (grouping === 'table' || grouping === 'game') {
    return (
      <BarChart
        {...chart}
        bars={rows.map(({ label, value }) => ({ label: nameOf(label), value }))}
      />
    );
  }
  const short = grouping === 'month' ? format.shortMonth : format.shortDay;
  return (
    <ColumnChart
      {...chart}
      points={rows.map(({ label, value }) => ({
        label: nameOf(label),
        shortLabel: short(label),
        value,
      }))}
    />
  );
}
