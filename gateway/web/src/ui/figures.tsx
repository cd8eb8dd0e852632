import type { ReactNode } from 'react';
import { useFormat } from '../format';

/** A gain or a loss: told by its sign, and by colour as well. */
export function Signed({ amount }: { amount: number }) {
  const tone = amount > 0 ? 'gain' : amount < 0 ? 'loss' : '';
  return <span className={`amount ${tone}`}>{useFormat().signed(amount)}</span>;
}

export function Money({ amount }: { amount: number }) {
  return <span className="amount">{useFormat().money(amount)}</span>;
}

/** Headline figures in a row. */
export function Figures({ figures }: { figures: [label: string, value: ReactNode][] }) {
  return (
    <dl className="figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Badge({ tone, children }: { tone?: 'good' | 'warning'; children: ReactNode }) {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}
