import type { ComponentType } from 'react';
import { useSearchParams } from 'wouter';
import { scope } from '../../api/call';
import { useRead } from '../../api/read';
import { useText } from '../../text';
import { ChoiceField, optionsOf, TextField } from '../../ui/fields';
import { Page, Tabs } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/Notice';
import { isPreset, presets, type Days } from './days';

type Report = ComponentType<{ days: Days }>;

/** The days live in the address, so that they carry over between reports and can be linked to. */
function OverDays({ report: Report, today }: { report: Report; today: string }) {
  const t = useText();
  const [search, setSearch] = useSearchParams();
  const [from, to, named] = [search.get('from'), search.get('to'), search.get('days')];
  const preset = isPreset(named) ? named : 'last7';
  const own = from !== null && to !== null ? { from, to } : undefined;
  const days = own ?? presets[preset](today);
  const choose = (next: Record<string, string>) => setSearch(next, { replace: true });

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

/** Puts a report under the heading, the tabs and the choice of days that all of them share. */
export function reportScreen(report: Report) {
  return function ReportScreen() {
    const { reports } = useText();
    const [search] = useSearchParams();
    return (
      <Page title={reports.title}>
        <Tabs
          search={search.toString()}
          tabs={[
            ['/reports', reports.rake.title],
            ['/reports/seat-use', reports.seatUse.title],
            ['/reports/peak-hours', reports.peakHours.title],
            ['/reports/waiting', reports.waiting.title],
            ['/reports/players', reports.players.title],
            ['/reports/large-cash', reports.largeCash.title],
          ]}
        />
        <Loaded reading={useRead('GET /api/v1/organisation', {})}>
          {({ venues }) => {
            const venue = venues.find(({ id }) => id === scope.venue);
            return venue && <OverDays report={report} today={venue.today} />;
          }}
        </Loaded>
      </Page>
    );
  };
}
