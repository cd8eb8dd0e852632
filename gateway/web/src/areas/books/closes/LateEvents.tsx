import type { audit } from '@api';
import { Link } from 'wouter';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { timelineOf } from '../../audit/filters';
import { Sentence } from '../../audit/Sentence';

/** What was entered for a day after it closed, and by whom. */
export function LateEvents({ events }: { events: audit.Event[] }) {
  const t = useText();
  const format = useFormat();
  return (
    <ol className="list">
      {events.map((event) => (
        <li key={event.position}>
          <Link className="item" href={timelineOf({ upto: event.position })}>
            <div>
              <p>
                <Sentence event={event} />
              </p>
              <p className="muted">
                {t.books.closes.late(format.moment(event.at), format.moment(event.recorded_at))}
                {event.actor && ` · ${event.actor}`}
              </p>
            </div>
          </Link>
        </li>
      ))}
    </ol>
  );
}
