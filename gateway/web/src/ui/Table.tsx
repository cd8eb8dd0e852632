import type { ComponentProps, ReactNode } from 'react';

export interface Column<T> {
  title: string;
  cell: (row: T) => ReactNode;
  /** The column that names the row and takes the spare width. The others hold figures. */
  names?: boolean;
  /** Left out where the table is narrow. */
  minor?: boolean;
}

interface Props<T> {
  rows: T[];
  keyOf: (row: T) => string;
  columns: Column<T>[];
  /** For rows that answer to a tap or a swipe. */
  rowProps?: (row: T) => ComponentProps<'tr'>;
}

export function Table<T>({ rows, keyOf, columns, rowProps }: Props<T>) {
  const classOf = ({ names, minor }: Column<T>) => (names ? 'names' : minor ? 'minor' : undefined);
  return (
    <div className="table">
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.title} scope="col" className={classOf(column)}>
                {column.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)} {...rowProps?.(row)}>
              {columns.map((column) => (
                <td key={column.title} className={classOf(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
