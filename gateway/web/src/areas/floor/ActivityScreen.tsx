import type { audit } from '@api';
import { usePages } from '../../api/pages';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Page } from '../../ui/layout';
import { Listed } from '../../ui/Loaded';
import { Sentence } from '../audit/Sentence';
import { UndoButton } from '../audit/UndoButton';

/** The events of one command, in the order they happened. */
type Deed = [audit.Event, ...audit.Event[]];

const isOfTheRoom = ({ kind }: audit.Event) => /^(cash|waitlist|cage|rake|spread)\./.test(kind);

/** `events` are newest first, and so is the result. */
function deedsOf(events: audit.Event[]): Deed[] {
  const deeds: Deed[] = [];
  for (const event of events) {
    const last = deeds.at(-1);
    if (last?.[0].command === event.command) last.unshift(event);
    else deeds.push([event]);
  }
  return deeds;
}

function DeedRow({ deed }: { deed: Deed }) {
  const format = useFormat();
  const [first, ...rest] = deed;
  const undoable = deed.find((event) => event.undoable);
  return (
    <li className="item">
      <div>
        <strong>
          <Sentence event={first} />
        </strong>
        {rest.map((event) => (
          <p key={event.position}>
            <Sentence event={event} />
          </p>
        ))}
        <p className="muted">{[format.time(first.at), first.actor].filter(Boolean).join(' · ')}</p>
      </div>
      {undoable && <UndoButton event={undoable} />}
    </li>
  );
}

/** What has been done in the room, a command to a row, for when the toast has gone. */
export function ActivityScreen() {
  const t = useText();
  const pages = usePages(
    'GET /api/v1/events',
    { order: 'newest', limit: 100 },
    { cursor: 'before', live: {} },
  );
  return (
    <Page title={t.floor.activity} back="/floor">
      <Listed
        pages={pages}
        items={(page) => page.events.filter(isOfTheRoom)}
        empty={t.floor.noActivity}
      >
        {(events) => (
          <ol className="card list">
            {deedsOf(events).map((deed) => (
              <DeedRow key={deed[0].command} deed={deed} />
            ))}
          </ol>
        )}
      </Listed>
    </Page>
  );
}
