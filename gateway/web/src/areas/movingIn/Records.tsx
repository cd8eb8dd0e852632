import type { moving_in } from '@api';
import { useFormat } from '../../format';
import { Money } from '../../ui/figures';
import { Table, type Column } from '../../ui/Table';
import type { Report } from './imports';
import { useWords } from './words';

interface Shown {
  line: number;
  effect: moving_in.Effect;
}

function Listing<T extends Shown>(props: { rows: T[]; of: number; columns: Column<T>[] }) {
  const { rows, of, columns } = props;
  const words = useWords();
  const { number } = useFormat();
  if (rows.length === 0) return null;
  return (
    <>
      <Table
        rows={rows}
        keyOf={(row) => String(row.line)}
        columns={[
          ...columns,
          { title: words.effect, cell: (row) => words.effects[row.effect] },
          { title: words.line, cell: (row) => row.line, minor: true },
        ]}
      />
      {of > rows.length && <p className="muted">{words.firstOnly(rows.length, number(of))}</p>}
    </>
  );
}

function Named({ name, facts }: { name: string; facts: (string | null)[] }) {
  return (
    <div className="imported">
      {name}
      <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
    </div>
  );
}

/** The first records of a file, as they were read. */
export function Records({ report }: { report: Report }) {
  const { fields, figures } = useWords();
  const { number, percent, day, time } = useFormat();
  if ('members' in report) {
    const { name, credit, points, stamps } = fields.members;
    return (
      <Listing
        rows={report.preview}
        of={report.members}
        columns={[
          {
            title: name,
            cell: (it) => <Named name={it.name} facts={[it.phone, it.tier]} />,
            names: true,
          },
          { title: credit, cell: (it) => <Money amount={it.credit} /> },
          { title: points, cell: (it) => number(it.points), minor: true },
          { title: stamps, cell: (it) => number(it.stamps), minor: true },
        ]}
      />
    );
  }
  if ('items' in report) {
    const { name, price, tax, stock } = fields.menu;
    return (
      <Listing
        rows={report.preview.map(({ effect, item }) => ({ effect, ...item }))}
        of={report.items}
        columns={[
          {
            title: name,
            cell: (it) => <Named name={it.name} facts={[it.category]} />,
            names: true,
          },
          { title: price, cell: (it) => <Money amount={it.price} /> },
          { title: tax, cell: (it) => it.tax_rate !== null && percent(it.tax_rate), minor: true },
          { title: stock, cell: (it) => it.stock !== null && number(it.stock), minor: true },
        ]}
      />
    );
  }
  return (
    <Listing
      rows={report.preview}
      of={report.invoices}
      columns={[
        {
          title: fields.sales.invoice,
          cell: (it) => <Named name={it.invoice} facts={[day(it.day), time(it.at)]} />,
          names: true,
        },
        { title: figures.lines, cell: (it) => number(it.lines), minor: true },
        { title: figures.total, cell: (it) => <Money amount={it.total} /> },
      ]}
    />
  );
}
