import type { ComponentType } from 'react';
import { Page } from '../../ui/layout';
import { useNow } from '../../ui/useNow';
import type { Days } from '../reports/days';
import { OverDays } from '../reports/ReportPage';
import { useCaller } from '../staff/caller';

/** A report under the choice of days. Today is the date in head office's own zone. */
export function DaysPage({
  title,
  report,
}: {
  title: string;
  report: ComponentType<{ days: Days }>;
}) {
  const { zone } = useCaller();
  // Swedish writes dates as ISO 8601 does.
  const today = new Date(useNow(60_000)).toLocaleDateString('sv', { timeZone: zone });
  return (
    <Page title={title}>
      <OverDays report={report} today={today} />
    </Page>
  );
}
