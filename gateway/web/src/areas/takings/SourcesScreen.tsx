import type { takings } from '@api';
import { useSearchParams } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { call } from '../../api/call';
import { downloadCsv } from '../../api/download';
import { usePages } from '../../api/pages';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { optionsOf } from '../../ui/fields';
import { Page } from '../../ui/layout';
import { Listed } from '../../ui/Loaded';
import { Empty } from '../../ui/Notice';
import { announce } from '../../ui/toasts';
import { isDay, type Days } from '../reports/days';
import { usePeriodName } from './grouping';
import { Source } from './Source';
import type { Origin } from './Total';

/** Each listed source reads its own event, so a page is short. */
const most = { listed: 25, inFile: 10_000 };

interface Props {
  /** With `as_of` when the total was of a day as it closed. */
  request: takings.ListSources & Days & { as_of: string | null };
  venue?: string;
}

function Sources({ request, venue }: Props) {
  const t = useText();
  const origin = useHistoryState<Origin | null>();
  const periodName = usePeriodName();
  const route = 'GET /api/v1/reports/sources';
  const pages = usePages(route, { ...request, limit: most.listed }, { cursor: 'after', venue });

  async function download() {
    const all = { ...request, limit: most.inFile };
    await downloadCsv(route, all, `${request.measure}_${request.from}_${request.to}`, venue);
    // A CSV cannot say that more follows.
    const isCut = pages.more && (await call(route, all, { venue })).data.next;
    if (isCut) announce(t.takings.sources.cutShort(most.inFile));
  }

  return (
    <Page
      title={t.takings.measures[request.measure]}
      subtitle={[origin?.label, periodName(request), request.as_of && t.books.closes.asClosed]
        .filter(Boolean)
        .join(' · ')}
      back={origin?.back ?? '/reports'}
      actions={
        <Button icon="download" label={t.reports.download} onPress={download}>
          CSV
        </Button>
      }
    >
      <Listed pages={pages} items={(page) => page.rows} empty={t.audit.noEvents}>
        {(sources) => (
          <ol className="card list">
            {sources.map((source, index) => (
              <Source key={index} source={source} venue={venue} />
            ))}
          </ol>
        )}
      </Listed>
    </Page>
  );
}

/** The events that made the total which the address names. */
export function SourcesScreen() {
  const t = useText();
  const [search] = useSearchParams();
  const [from, to, key] = [search.get('from'), search.get('to'), search.get('key')];
  const [measure] =
    optionsOf(t.takings.measures).find(([name]) => name === search.get('measure')) ?? [];
  if (!measure || !isDay(from) || !isDay(to)) return <Empty>{t.app.noSuchPage}</Empty>;
  return (
    <Sources
      request={{ measure, from, to, key, as_of: search.get('as_of') }}
      venue={search.get('venue') ?? undefined}
    />
  );
}
