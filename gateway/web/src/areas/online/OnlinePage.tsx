import type { ReactNode } from 'react';
import { useText } from '../../text';
import { Page, Tabs } from '../../ui/layout';
import { useMay } from '../staff/caller';
import { useWords } from './words';

export function OnlinePage({ actions, children }: { actions?: ReactNode; children: ReactNode }) {
  const t = useText();
  const words = useWords();
  const may = useMay();
  return (
    <Page title={t.feeds.title} actions={actions}>
      <Tabs
        tabs={[
          ['/online', words.feeds],
          ...(may.write ? [['/online/histories', words.sources.histories] as const] : []),
          ['/online/rakeback', words.rakeback.title],
        ]}
      />
      {children}
    </Page>
  );
}
