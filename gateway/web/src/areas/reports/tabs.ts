import { useText } from '../../text';
import type { Section } from '../../ui/NestedTabs';
import { useUsedTabs } from '../setup/tabs';
import { useMay } from '../staff/caller';

export function useReportTabs() {
  const { reports, takings } = useText();
  const may = useMay();
  const owed = [
    ['/reports/outstanding', takings.outstanding.title],
    ['/reports/wallets', takings.wallets.title],
  ] as const;
  const sections: Section[] = [
    {
      label: takings.title,
      tabs: [
        ['/reports/revenue', takings.revenue.title],
        ...(may.inspect ? [['/reports/venues', takings.venues.title] as const] : []),
        ['/reports/exceptions', takings.exceptions.title],
        ['/reports/tax', takings.tax.title],
        ['/reports/spenders', takings.spenders.title],
        ['/reports/table-history', takings.history.title],
      ],
    },
    {
      label: takings.accounts,
      tabs: may.oversee ? [['/reports/trial-balance', takings.trial.title], ...owed] : owed,
    },
    {
      label: takings.cashRoom,
      tabs: [
        ['/reports/rake', reports.rake.title],
        ['/reports/seat-use', reports.seatUse.title],
        ['/reports/peak-hours', reports.peakHours.title],
        ['/reports/waiting', reports.waiting.title],
        ['/reports/players', reports.players.title],
        ['/reports/large-cash', reports.largeCash.title],
      ],
    },
  ];
  return useUsedTabs(sections);
}
