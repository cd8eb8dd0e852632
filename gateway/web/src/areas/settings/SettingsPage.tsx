import { useContext, type ReactNode } from 'react';
import { useText } from '../../text';
import { DialogButton } from '../../ui/DialogButton';
import { Page, Tabs } from '../../ui/layout';
import { NestedTabs } from '../../ui/NestedTabs';
import { OfferContext } from '../screen';
import { useUsedTabs } from '../setup/tabs';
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
  const may = useMay();
  const { title, venues, staff, access } = t.settings.organisation;
  const forInspectors = [
    ['/settings/staff', staff],
    ['/settings/access', access],
  ] as const;
  const tabs = useUsedTabs([
    {
      label: t.settings.title,
      tabs: [
        ['/settings', t.settings.room.title],
        ['/settings/games', t.settings.games.title],
        ['/settings/rake', t.settings.rake.title],
      ],
    },
    {
      label: t.hall.title,
      tabs: [
        ['/settings/hall', t.settings.tablesAndRates],
        ['/settings/bookings', t.booking.title],
        ['/settings/rentals', t.rental.title],
      ],
    },
    ['/settings/billing', t.offers.billing.title],
    {
      label: t.offers.catalogue.title,
      tabs: [
        ['/settings/catalogue', t.settings.items],
        ['/settings/stock', t.counter.stock],
        ['/settings/stickers', t.counter.stickers],
      ],
    },
    {
      label: t.offers.title,
      tabs: [
        ['/settings/tiers', t.offers.tiers.title],
        ['/settings/campaigns', t.offers.campaigns.title],
        ['/settings/top-ups', t.offers.topUps.title],
      ],
    },
    {
      label: t.settings.devices,
      tabs: [
        ['/settings/displays', t.settings.displays.title],
        ['/settings/printers', t.printing.title],
        ['/settings/lights', t.lights.title],
        ['/settings/kiosks', t.booking.kiosks],
      ],
    },
    {
      label: t.messages.tab,
      tabs: [
        ['/settings/messages', t.settings.toPhones],
        ['/settings/email', t.printing.email],
      ],
    },
    {
      label: title,
      tabs: [
        ['/settings/venues', venues],
        ...(may.inspect ? forInspectors : []),
        ...(may.manage ? [['/settings/move-in', t.movingIn.title] as const] : []),
      ],
    },
  ]);
  // Until the kind of place is known, tabs would come and go.
  return useContext(OfferContext).first && <NestedTabs tabs={tabs} />;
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
