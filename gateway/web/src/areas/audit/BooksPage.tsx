import type { ReactNode } from 'react';
import { usePast } from '../../api/past';
import { useText } from '../../text';
import { Page, Tabs } from '../../ui/layout';
import { useMay } from '../staff/caller';

/** The heading and tabs of the screens that read the books themselves. */
export function BooksPage({ children }: { children: ReactNode }) {
  const t = useText();
  const may = useMay();
  const isPresent = !usePast();
  const ofThePresent = [
    ['/timeline/exceptions', t.audit.exceptions.title],
    ['/timeline/log', t.audit.log.title],
  ] as const;
  return (
    <Page title={t.audit.timeline}>
      {may.oversee && (
        <Tabs
          tabs={[
            ['/timeline', t.audit.events],
            ['/timeline/balances', t.audit.balances],
            ...(isPresent ? ofThePresent : []),
          ]}
        />
      )}
      {children}
    </Page>
  );
}
