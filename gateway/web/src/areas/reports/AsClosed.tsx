import type { closes } from '@api';
import { createContext, type ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { usePages } from '../../api/pages';
import { useRead } from '../../api/read';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { ChoiceField, optionsOf } from '../../ui/fields';
import { Icon } from '../../ui/Icon';
import { Card } from '../../ui/layout';
import { Listed, Loading } from '../../ui/Loaded';
import { LateEvents } from '../books/closes/LateEvents';
import { dayAfter, type Days } from './days';

/** The position that reports are read at, while they are shown as closed. */
export const AsOf = createContext<number | undefined>(undefined);

function AddedSince({ days, close }: { days: Days; close: closes.Close }) {
  const words = useText().books.closes;
  const pages = usePages(
    'GET /api/v1/events',
    { from_day: days.from, to_day: days.to, after: close.position, limit: 20 },
    { cursor: 'after' },
  );
  return (
    <Card title={words.addedSince}>
      <Listed pages={pages} items={(page) => page.events} empty={words.nothingAdded}>
        {(events) => <LateEvents events={events} />}
      </Listed>
    </Card>
  );
}

interface Props {
  days: Days;
  children: ReactNode;
}

/** Where the days end on a closed one, offers the report as it then stood, and what came later. */
export function AsClosed({ days, children }: Props) {
  const words = useText().books.closes;
  const format = useFormat();
  const [search, setSearch] = useSearchParams();
  const { data, error } = useRead('GET /api/v1/closes', { before: dayAfter(days.to), limit: 1 });
  const close = data?.closes.find(({ day }) => day === days.to);
  const view = search.get('view') === 'closed' ? 'closed' : 'now';

  // Today's figures must not flash up in place of those that were asked for.
  if (view === 'closed' && !data && !error) return <Loading />;
  return (
    <>
      {close && (
        <div className="spread wraps">
          <ChoiceField
            label={words.figures}
            hideLabel
            options={optionsOf({ now: words.now, closed: words.asClosed })}
            value={view}
            onChange={(view) =>
              setSearch({ ...Object.fromEntries(search), view }, { replace: true })
            }
          />
          <Link className="button" data-look="quiet" href={`/books/days/${close.day}`}>
            <Icon name="shield" />
            {words.closedOn(format.day(close.day))}
          </Link>
        </div>
      )}
      <AsOf value={view === 'closed' ? close?.position : undefined}>{children}</AsOf>
      {close && <AddedSince days={days} close={close} />}
    </>
  );
}
