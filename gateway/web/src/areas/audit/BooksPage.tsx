import type { ReactNode } from 'react';
import { useText } from '../../text';
import { Page, Tabs } from '../../ui/layout';
import { useMay } from '../staff/caller';

/** The heading and tabs of the screens that read the books themselves. */
export function BooksPage({ children }: { children: ReactNode }) {
  const t = useText();
  const may = useMay();
  return (
    <Page title={t.audit.timeline}>
      {may.oversee && (
        <Tabs
          tabs={[
            ['/timeline', t.audit.events],
            ['/timeline/balances', t.audit.balances],
          ]}
        />
      )}
      {children}
    </Page>
  );
}
