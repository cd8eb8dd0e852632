import type { formats } from '@api';
import { useFormat } from '../../../../format';
import { duration } from '../../../../format/duration';
import { useText } from '../../../../text';
import { Table } from '../../../../ui/Table';
import { timetable } from './steps';

export function BlindsTable({ steps }: { steps: formats.Step[] }) {
  const words = useText().formats.blinds;
  const { number } = useFormat();
  const chips = (amount: number | null) => (amount ? number(amount) : '');
  return (
    <Table
      rows={timetable(steps)}
      keyOf={({ index }) => String(index)}
      columns={[
        {
          title: words.level,
          names: true,
          cell: ({ step, level }) => (step.is_break ? <i>{words.break}</i> : level),
        },
        { title: words.small, cell: ({ step }) => chips(step.small_blind) },
        { title: words.big, cell: ({ step }) => chips(step.big_blind) },
        { title: words.ante, cell: ({ step }) => chips(step.ante) },
        { title: words.minutes, cell: ({ step }) => step.minutes },
        { title: words.begins, minor: true, cell: ({ begins }) => duration(begins) },
      ]}
    />
  );
}
