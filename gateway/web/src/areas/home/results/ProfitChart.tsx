import type { home } from '@api';
import { useState, type PointerEvent } from 'react';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { axisTicks } from '../../../ui/axis';
import { Signed } from '../../../ui/figures';

const size = { width: 420, height: 240 };
const plot = { top: 10, bottom: 228, right: 410 };
const labelCharacterWidth = 8;
const mostDots = 40;

/** Lifetime profit after each game. Pointing at the line tells of the nearest game. */
export function ProfitChart({ name, results }: { name: string; results: home.ResultView[] }) {
  const t = useText();
  const format = useFormat();
  const [pointed, setPointed] = useState<number>();

  const [first] = results;
  const totals = [first ? first.total - first.net : 0, ...results.map(({ total }) => total)];
  const ticks = axisTicks(totals);
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const left = 10 + labelCharacterWidth * Math.max(...ticks.map((n) => format.brief(n).length));
  const x = (games: number) => left + ((plot.right - left) * games) / results.length;
  const y = (total: number) =>
    plot.bottom - ((plot.bottom - plot.top) * (total - low)) / (high - low);
  const line = totals.map((total, games) => `${x(games)},${y(total)}`).join(' ');

  function point(event: PointerEvent<SVGSVGElement>) {
    const box = event.currentTarget.getBoundingClientRect();
    const at = ((event.clientX - box.left) / box.width) * size.width;
    setPointed(Math.round(((at - left) / (plot.right - left)) * results.length));
  }

  const games = Math.min(Math.max(pointed ?? results.length, 1), results.length);
  const shown = results[games - 1];
  if (!shown) return null;

  return (
    <figure className="chart">
      <svg
        viewBox={`0 0 ${size.width} ${size.height}`}
        role="img"
        aria-label={t.results.chartOf(name)}
        onPointerDown={point}
        onPointerMove={point}
      >
        {ticks.map((tick) => (
          <g key={tick} className={tick === 0 ? 'tick zero' : 'tick'}>
            <line x1={left} x2={plot.right} y1={y(tick)} y2={y(tick)} />
            <text x={left - 8} y={y(tick)}>
              {format.brief(tick)}
            </text>
          </g>
        ))}
        <polygon points={`${x(0)},${y(0)} ${line} ${plot.right},${y(0)}`} />
        <polyline points={line} />
        {results.length <= mostDots &&
          results.map(({ session_id, total }, index) => (
            <circle key={session_id} cx={x(index + 1)} cy={y(total)} r={2.5} />
          ))}
        <circle className="pointed" cx={x(games)} cy={y(shown.total)} r={6} />
      </svg>
      <figcaption className="spread">
        <span className="muted">
          {format.day(shown.night)} · {shown.name}
        </span>
        <Signed amount={shown.net} />
      </figcaption>
    </figure>
  );
}
