import { useLocation } from 'wouter';
import { scope } from '../../api/call';
import { usePages } from '../../api/pages';
import { useText } from '../../text';
import { Card } from '../../ui/layout';
import { Listed } from '../../ui/Loaded';
import { EventRow } from '../audit/EventRow';
import { timelineOf } from '../audit/filters';

/** The day's events up to the moment, newest first. Those after `since` are the moment's own. */
export function Story({ day, since }: { day: string; since: number }) {
  const t = useText().replay;
  const [, navigate] = useLocation();
  const pages = usePages(
    'GET /api/v1/events',
    { day, venue_id: scope.venue, order: 'newest', limit: 30 },
    { cursor: 'before' },
  );
  return (
    <div className="replay-story">
      <Card title={t.story}>
        <Listed pages={pages} items={(page) => page.events} empty={t.nothingYet}>
          {(events) => (
            <ol className="list">
              {events.map((event) => (
                <li key={event.position} aria-current={event.position > since ? 'step' : undefined}>
                  <EventRow
                    event={event}
                    onFilter={(filter, value) => navigate(timelineOf({ [filter]: value }))}
                  />
                </li>
              ))}
            </ol>
          )}
        </Listed>
      </Card>
    </div>
  );
}
