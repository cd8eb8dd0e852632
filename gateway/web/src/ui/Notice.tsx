import type { ReactNode } from 'react';
import { useText } from '../text';
import { explain } from '../text/explain';
import { Icon } from './Icon';

const icons = { info: 'info', good: 'check', warning: 'warning', refused: 'warning' } as const;

export function Notice({ tone, children }: { tone: keyof typeof icons; children: ReactNode }) {
  return (
    <div className="notice" data-tone={tone} role={tone === 'refused' ? 'alert' : 'note'}>
      <Icon name={icons[tone]} />
      <div>{children}</div>
    </div>
  );
}

export function Failure({ error }: { error: unknown }) {
  return <Notice tone="refused">{explain(error, useText())}</Notice>;
}

export function Empty({ children }: { children: ReactNode }) {
  return <p className="empty">{children}</p>;
}
