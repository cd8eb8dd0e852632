import type { ReactNode } from 'react';
import { useText } from '../../text';
import { DialogButton } from '../../ui/DialogButton';
import { Page, Tabs } from '../../ui/layout';
import { useMay } from '../staff/caller';

interface Props {
  /** How a manager adds to the list on this tab. */
  add?: { label: string; dialog: (close: () => void) => ReactNode };
  children: ReactNode;
}

/** The heading and tabs of the screens that set the cash room up. */
export function SettingsPage({ add, children }: Props) {
  const t = useText();
  const may = useMay();
  return (
    <Page
      title={t.settings.title}
      subtitle={!may.manage && t.settings.managersOnly}
      actions={
        may.manage &&
        add && (
          <DialogButton look="primary" icon="plus" dialog={add.dialog}>
            {add.label}
          </DialogButton>
        )
      }
    >
      <Tabs
        tabs={[
          ['/settings', t.settings.room.title],
          ['/settings/games', t.settings.games.title],
          ['/settings/rake', t.settings.rake.title],
          ['/settings/displays', t.settings.displays.title],
        ]}
      />
      {children}
    </Page>
  );
}
