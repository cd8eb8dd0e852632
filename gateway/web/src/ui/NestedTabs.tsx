import { useLocation } from 'wouter';
import { Tabs } from './layout';

type Tab = readonly [path: string, label: string];

export interface Section {
  label: string;
  tabs: readonly [Tab, ...Tab[]];
}

/** Tabs in two rows. A section opens on its first tab, and shows its own row while one is open. */
export function NestedTabs({ tabs, search }: { tabs: (Tab | Section)[]; search?: string }) {
  const [here] = useLocation();
  const sections = tabs.filter((tab) => 'tabs' in tab);
  const open = sections.find((section) => section.tabs.some(([path]) => path === here));
  const upper = tabs.map((tab): Tab => ('tabs' in tab ? [tab.tabs[0][0], tab.label] : tab));
  return (
    <div>
      <Tabs tabs={upper} search={search} current={open?.tabs[0][0]} />
      {open && <Tabs tabs={open.tabs} search={search} />}
    </div>
  );
}
