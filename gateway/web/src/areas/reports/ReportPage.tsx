import type { ComponentType, ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { scope } from '../../api/call';
import { usePast } from '../../api/past';
import { useRead } from '../../api/read';
import { useText } from '../../text';
import { ChoiceField, optionsOf, TextField } from '../../ui/fields';
import { Page } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { NestedTabs } from '../../ui/NestedTabs';
import { Empty } from '../../ui/Notice';
import { useMay } from '../staff/caller';
import { AsClosed } from './AsClosed';
import { isDay, isPreset, presets, type Days } from './days';
import { useReportTabs } from './tabs';

type Report = ComponentType<{ days: Days }>;

/** The days live in the address, so that they carry over between reports and can be linked to. */
export function OverDays({ report: Report, today }: { report: Report; today: string }) {
  const t = useText();
  const [search, setSearch] = useSearchParams();
  const [from, to, named] = [search.get('from'), search.get('to'), search.get('days')];
  const preset = isPreset(named) ? named : 'last7';
  const own = from !== null && to !== null ? { from, to } : undefined;
  const days = own ?? presets[preset](today);
  const others = [...search].filter(([name]) => !['from', 'to', 'days'].includes(name));
  const choose = (next: Record<string, string>) =>
    setSearch({ ...Object.fromEntries(others), ...next }, { replace: true });

  return (
    <div className="stack report">
      <div className="report-days">
        <ChoiceField
          label={t.reports.businessDays}
          options={optionsOf(t.reports.presets)}
          value={own ? undefined : preset}
          onChange={(days) => choose({ days })}
        />
        <div className="pair">
          <TextField
            label={t.fields.from}
            type="date"
            value={days.from}
            onChange={(from) => choose({ ...days, from })}
          />
          <TextField
            label={t.fields.to}
            type="date"
            value={days.to}
            onChange={(to) => choose({ ...days, to })}
          />
        </div>
      </div>
      {days.from && days.to ? <Report days={days} /> : <Empty>{t.reports.pickDays}</Empty>}
    </div>
  );
}

/** A report under the choice of days. */
export function WithDays({ report }: { report: Report }) {
  return (
    <Loaded reading={useRead('GET /api/v1/organisation', {})}>
      {({ venues }) => {
        const venue = venues.find(({ id }) => id === scope.venue);
        return venue && <OverDays report={report} today={venue.today} />;
      }}
    </Loaded>
  );
}

function ReportPage({ children }: { children: ReactNode }) {
  const [search] = useSearchParams();
  return (
    <Page title={useText().reports.title}>
      <NestedTabs tabs={useReportTabs()} search={search.toString()} />
      {children}
    </Page>
  );
}

function offeringCloses(Report: Report): Report {
  return function ClosableReport({ days }) {
    const [may, past] = [useMay(), usePast()];
    const report = <Report days={days} />;
    return may.oversee && !past && isDay(days.to) ? (
      <AsClosed days={days}>{report}</AsClosed>
    ) : (
      report
    );
  };
}

/** Puts a report under the heading, the tabs and the choice of days that they share. */
export function reportScreen(bare: Report) {
  const report = offeringCloses(bare);
  return function ReportScreen() {
    return (
      <ReportPage>
        <WithDays report={report} />
      </ReportPage>
    );
  };
}

/** The same for a report of how things stand now, which has no days. */
export function standingScreen(Report: ComponentType) {
  return function StandingScreen() {
    return (
      <ReportPage>
        <div className="stack report">
          <Report />
        </div>
      </ReportPage>
    );
  };
}
