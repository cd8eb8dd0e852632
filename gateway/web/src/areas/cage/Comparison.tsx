import { useFormat } from '../../format';
import { Signed } from '../../ui/figures';
import { Table } from '../../ui/Table';

interface Line {
  name: string;
  counted: number;
  /** What was counted, less what the books expected. */
  difference: number;
}

interface Props {
  headings: { counted: string; expected: string; difference: string };
  lines: Line[];
}

/** A count against the books, with a column for each thing counted so that it fits a phone. */
export function Comparison({ headings, lines }: Props) {
  const { money } = useFormat();
  const rows = [
    { heading: headings.counted, cell: ({ counted }: Line) => money(counted) },
    { heading: headings.expected, cell: (line: Line) => money(line.counted - line.difference) },
    { heading: headings.difference, cell: (line: Line) => <Signed amount={line.difference} /> },
  ];
  return (
    <div className="comparison">
      <Table
        rows={rows}
        keyOf={({ heading }) => heading}
        columns={[
          { title: '', names: true, cell: ({ heading }) => heading },
          ...lines.map((line) => ({
            title: line.name,
            cell: (row: (typeof rows)[number]) => row.cell(line),
          })),
        ]}
      />
    </div>
  );
}
