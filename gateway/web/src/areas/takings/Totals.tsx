import type { takings } from '@api';
import type { ReactNode } from 'react';
import { useText } from '../../text';
import { Table } from '../../ui/Table';

interface Props {
  /** What the rows are of. */
  title: string;
  rows: takings.Row[];
  name: (row: takings.Row) => ReactNode;
  total: (row: takings.Row) => ReactNode;
}

export function Totals({ title, rows, name, total }: Props) {
  const t = useText();
  return (
    <Table
      rows={rows}
      keyOf={(row) => row.key ?? row.from}
      columns={[
        { title, names: true, cell: name },
        { title: t.audit.events, minor: true, cell: (row) => row.count },
        { title: t.fields.amount, cell: total },
      ]}
    />
  );
}
