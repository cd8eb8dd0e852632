import { useContext, type ReactNode } from 'react';
import { FormatContext } from '../format';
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

/** What went wrong, as bare words. */
export function Explained({ error }: { error: unknown }) {
  return explain(error, useText(), useContext(FormatContext)?.money);
}

export function Failure({ error }: { error: unknown }) {
  return (
    <Notice tone="refused">
      <Explained error={error} />
    </Notice>
  );
}

export function Empty({ children }: { children: ReactNode }) {
  return <p className="empty">{children}</p>;
}
