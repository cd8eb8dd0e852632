import { Redirect } from 'wouter';
import { scope } from '../../api/call';
import { useRead } from '../../api/read';
import { Loaded } from '../../ui/Loaded';
import { pathTo } from './paths';

/** Opens the last business day on which anything happened here, which in the morning is not today. */
export function LatestNight() {
  const latest = useRead('GET /api/v1/events', {
    venue_id: scope.venue,
    order: 'newest',
    limit: 10,
  });
  const books = useRead('GET /api/v1/organisation', {});
  const data = latest.data && books.data && { ...latest.data, venues: books.data.venues };
  return (
    <Loaded reading={{ data, error: latest.error ?? books.error }}>
      {({ events, venues }) => {
        const venue = venues.find(({ id }) => id === scope.venue);
        if (!venue) return null;
        const last = events.find(({ kind }) => kind !== 'closes.day_closed');
        const day = last?.day ?? venue.today;
        return <Redirect to={pathTo({ venue: venue.id, day, position: 0 })} replace />;
      }}
    </Loaded>
  );
}
