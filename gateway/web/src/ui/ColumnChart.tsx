import { useState } from 'react';
import { axisTicks } from './axis';

export interface Point {
  label: string;
  /** For under its column, where room is short. */
  shortLabel?: string;
  value: number;
}

interface Props {
  title: string;
  points: Point[];
  write: (value: number) => string;
  /** The axis reaches at least this far. */
  reach?: number;
}

const mostLabels = { wide: 8, narrow: 4 };

const percent = (fraction: number) => `${100 * fraction}%`;

/**
 * Whole values over time. Pointing at a column tells of it. The picture is laid out in percentages
 * and never scaled, so its text is the same size on every screen.
 */
export function ColumnChart({ title, points, write, reach = 0 }: Props) {
  const [pointed, setPointed] = useState<string>();
  const shown = points.find(({ label }) => label === pointed) ?? points.at(-1);
  const ticks = axisTicks([reach, ...points.map(({ value }) => value)]);
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const y = (value: number) => (high - value) / (high - low);
  const slot = 1 / points.length;
  const labelStep = Math.ceil(points.length / mostLabels.wide);
  const narrowStep = labelStep * Math.ceil(points.length / labelStep / mostLabels.narrow);
  const axisWidth = `${Math.max(...ticks.map((tick) => write(tick).length)) + 1}ch`;

  return (
    <figure className="column-chart" style={{ paddingLeft: axisWidth }}>
      <figcaption>
        <span className="muted">{shown?.label}</span> <strong>{write(shown?.value ?? 0)}</strong>
      </figcaption>
      <svg role="img" aria-label={title}>
        {ticks.map((tick) => (
          <g key={tick} className="tick">
            <line x2="100%" y1={percent(y(tick))} y2={percent(y(tick))} />
            <text x={-8} y={percent(y(tick))}>
              {write(tick)}
            </text>
          </g>
        ))}
        {points.map(({ label, shortLabel, value }, index) => (
          <g
            key={label}
            data-shown={label === shown?.label}
            onPointerEnter={() => setPointed(label)}
          >
            <rect className="slot" x={percent(slot * index)} width={percent(slot)} height="100%" />
            <rect
              className="bar"
              x={percent(slot * (index + 0.15))}
              y={percent(y(Math.max(value, 0)))}
              width={percent(slot * 0.7)}
              height={percent(Math.abs(value) / (high - low))}
            />
            {index % labelStep === 0 && (
              <text
                className={index % narrowStep === 0 ? undefined : 'minor'}
                x={percent(slot * (index + 0.5))}
                y="100%"
                dy="1.5em"
              >
                {shortLabel ?? label}
              </text>
            )}
          </g>
        ))}
      </svg>
    </figure>
  );
}
