import type { office } from '@api';
import { Link } from 'wouter';
import { usePages } from '../../api/pages';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Card } from '../../ui/layout';
import { Listed } from '../../ui/Loaded';
import { Sentence } from '../audit/Sentence';
import { useWords } from '../chain/words';
import { facts } from '../offers/words';

/** The events that restores of a venue left behind, and the wallets that they touch. */
export function SetApart({ venue }: { venue: office.VenueView }) {
  const t = useText();
  const { apart, position } = useWords();
  const own = useFormat();
  const format = { ...own, ...own.inCurrency(venue.currency) };
  const pages = usePages(
    'GET /api/v1/office/venues/{venue_id}/set-apart',
    { venue_id: venue.id },
    { cursor: 'after' },
  );
  const wallets = pages.data?.[0]?.wallets ?? [];
  return (
    <>
      <Card title={apart.title}>
        <p className="muted">{apart.hint}</p>
        <Listed pages={pages} items={(page) => page.events} empty={apart.none}>
          {(events) => (
            <ol className="list">
              {events.map(({ origin, event }) => (
                <li key={`${origin} ${event.position}`} className="item">
                  <div>
                    <Sentence event={event} format={format} />
                    <p className="muted">
                      {facts(format.moment(event.at), `${position} ${event.position}`)}
                    </p>
                  </div>
                </li>
              ))}
            </ol>
          )}
        </Listed>
      </Card>
      {wallets.length > 0 && (
        <Card title={apart.wallets}>
          <ul className="list">
            {wallets.map(({ player_id, name, difference }) => (
              <li key={player_id}>
                <Link href={`/players/${player_id}`} className="item">
                  <strong>{name ?? t.common.unknown}</strong>
                  <span className="amount">{format.signed(difference)}</span>
                </Link>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}
