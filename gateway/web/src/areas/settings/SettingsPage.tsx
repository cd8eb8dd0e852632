import type { ReactNode } from 'react';
import { useText } from '../../text';
import { DialogButton } from '../../ui/DialogButton';
import { Page, Tabs } from '../../ui/layout';
import { NestedTabs, type Section } from '../../ui/NestedTabs';
import { useCaller, useMay } from '../staff/caller';

interface Props {
  /** What the list on this tab is, and how a manager adds to it. */
  add?: { about: string; label: string; dialog: (close: () => void) => ReactNode };
  /** Only an owner adds to it. */
  isForOwners?: boolean;
  children: ReactNode;
}

function VenueTabs() {
  const t = useText();
  const { title, venues, staff, access } = t.settings.organisation;
  const organisation: Section = {
    label: title,
    tabs: [
      ['/settings/venues', venues],
      ['/settings/staff', staff],
      ['/settings/access', access],
    ],
  };
  const may = useMay();
  return (
    <NestedTabs
      tabs={[
        {
          label: t.settings.title,
          tabs: [
            ['/settings', t.settings.room.title],
            ['/settings/games', t.settings.games.title],
            ['/settings/rake', t.settings.rake.title],
          ],
        },
        ['/settings/hall', t.hall.title],
        ['/settings/billing', t.offers.billing.title],
        ['/settings/catalogue', t.offers.catalogue.title],
        {
          label: t.offers.title,
          tabs: [
            ['/settings/tiers', t.offers.tiers.title],
            ['/settings/campaigns', t.offers.campaigns.title],
            ['/settings/top-ups', t.offers.topUps.title],
          ],
        },
        ['/settings/displays', t.settings.displays.title],
        ['/settings/messages', t.messages.tab],
        may.inspect ? organisation : organisation.tabs[0],
      ]}
    />
  );
}

function StandardTabs() {
  const t = useText();
  return (
    <Tabs
      tabs={[
        ['/standards', t.settings.games.title],
        ['/standards/tariffs', t.hall.setup.tariffs],
        ['/standards/tiers', t.offers.tiers.title],
        ['/standards/campaigns', t.offers.campaigns.title],
      ]}
    />
  );
}

/** The heading and tabs of the screens that set the venue up or, at a Core, all venues. */
export function SettingsPage({ add, isForOwners, children }: Props) {
  const t = useText();
  const may = useMay();
  const { is_core } = useCaller();
  return (
    <Page
      title={is_core ? t.chain.standards : t.settings.menu}
      subtitle={!may.manage && !isForOwners && t.settings.managersOnly}
    >
      {is_core ? <StandardTabs /> : <VenueTabs />}
      {add && (
        <div className="spread wraps">
          <p className="muted settings-about">{add.about}</p>
          {(isForOwners ? may.own : may.manage) && (
            <DialogButton look="primary" icon="plus" dialog={add.dialog}>
              {add.label}
            </DialogButton>
          )}
        </div>
      )}
      {children}
    </Page>
  );
}
