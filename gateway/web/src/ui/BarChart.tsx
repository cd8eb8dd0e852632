import { Fragment } from 'react';

interface Props {
  title: string;
  bars: { label: string; value: number }[];
  write: (value: number) => string;
  /** A full bar stands for at least this much. */
  reach?: number;
}

/** Named things side by side, each with its figure written out. Below zero there is no bar. */
export function BarChart({ title, bars, write, reach = 1 }: Props) {
  const most = Math.max(reach, ...bars.map(({ value }) => value));
  return (
    <div className="bar-chart" role="img" aria-label={title}>
      {bars.map(({ label, value }, index) => (
        <Fragment key={index}>
          <span>{label}</span>
          <svg>
            <rect width={`${(100 * Math.max(value, 0)) / most}%`} height="100%" rx={3} />
          </svg>
          <strong>{write(value)}</strong>
        </Fragment>
      ))}
    </div>
  );
}
