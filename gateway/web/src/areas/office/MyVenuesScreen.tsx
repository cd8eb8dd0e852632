import { Link } from 'wouter';
import { usePolled } from '../../api/poll';
import { useText } from '../../text';
import { Page } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/Notice';
import { useWords } from '../chain/words';
import { useCaller } from '../staff/caller';
import { Presence } from './presence';

export const useMyVenues = () => usePolled('GET /api/v1/me/venues', {}, 10_000);

export function MyVenuesScreen() {
  const t = useText();
  const words = useWords().home;
  return (
    <Page title={t.chain.venues} subtitle={useCaller().chain}>
      <Loaded reading={useMyVenues()}>
        {({ venues }) =>
          venues.length === 0 ? (
            <Empty>{words.none}</Empty>
          ) : (
            <ul className="card list">
              {venues.map((venue) => (
                <li key={venue.id}>
                  <Link href={`/me/venues/${venue.id}`} className="item">
                    <strong>{venue.name}</strong>
                    <Presence venue={venue} />
                  </Link>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Page>
  );
}
