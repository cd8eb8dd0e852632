import type { ReactNode } from 'react';
import { useText } from '../../text';
import { Page, Tabs } from '../../ui/layout';

/** The heading and tabs of the screens that close, check and look after the books. */
export function BooksTabs({ children }: { children: ReactNode }) {
  const { books, upkeep } = useText();
  return (
    <Page title={books.title}>
      <Tabs
        tabs={[
          ['/books', books.closes.title],
          ['/books/reconcile', books.reconcile.title],
          ['/books/statement', books.statement.title],
          ['/books/status', upkeep.title],
        ]}
      />
      {children}
    </Page>
  );
}
