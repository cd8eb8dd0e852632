interface Props {
  title: string;
  columns: string[];
  /** A value for each column, or undefined where there is none. */
  rows: { label: string; values: (number | undefined)[] }[];
  write: (value: number) => string;
}

const shades = 5;

/** A table whose cells are shaded by their figures, and so a chart as well. */
export function HeatMap({ title, columns, rows, write }: Props) {
  const most = Math.max(...rows.flatMap(({ values }) => values.map((value) => value ?? 0)));
  return (
    <div className="heat-map" tabIndex={0}>
      <table aria-label={title}>
        <thead>
          <tr>
            <td />
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, values }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {values.map((value, index) => (
                <td
                  key={columns[index]}
                  data-shade={value ? Math.ceil((shades * value) / most) : 0}
                >
                  {value === undefined ? '' : write(value)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
