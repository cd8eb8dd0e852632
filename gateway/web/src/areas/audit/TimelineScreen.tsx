import type { audit } from '@api';
import { usePages } from '../../api/pages';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Listed } from '../../ui/Loaded';
import { Posted } from './Accounts';
import { BooksPage } from './BooksPage';
import { EventRow } from './EventRow';
import { FilterBar } from './FilterBar';
import { useFilters } from './filters';
import { netOf } from './ledgers';

/** Runs of events on one business day. A day can come twice: the order is that of recording. */
function runsOf(events: audit.Event[]) {
  const runs: { day: string; events: audit.Event[] }[] = [];
  for (const event of events) {
    const last = runs.at(-1);
    if (last?.day === event.day) last.events.push(event);
    else runs.push({ day: event.day, events: [event] });
  }
  return runs;
}

export function TimelineScreen() {
  const t = useText();
  const format = useFormat();
  const filters = useFilters();
  const pages = usePages(
    'GET /api/v1/events',
    { ...filters.request, order: 'newest', limit: 50 },
    { cursor: 'before', live: {} },
  );
  const account = filters.get('account');
  const inSight = pages.data?.flatMap((page) => page.events) ?? [];
  const net = netOf(inSight, account);

  return (
    <BooksPage>
      <FilterBar filters={filters} events={inSight} />
      {net.length > 0 && (
        <div className="card item net">
          <strong>{pages.more ? t.audit.netSoFar : t.audit.net}</strong>
          <Posted legs={net} />
        </div>
      )}
      <Listed pages={pages} items={(page) => page.events} empty={t.audit.noEvents}>
        {(all) =>
          runsOf(all).map(({ day, events }, index) => (
            <section key={`${day} ${index}`} className="group">
              <h2>{format.longDay(day)}</h2>
              <ol className="card list">
                {events.map((event) => (
                  <li key={event.position}>
                    <EventRow event={event} account={account} onFilter={filters.set} />
                  </li>
                ))}
              </ol>
            </section>
          ))
        }
      </Listed>
    </BooksPage>
  );
}
