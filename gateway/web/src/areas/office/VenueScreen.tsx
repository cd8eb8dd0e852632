import type { office } from '@api';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Code } from '../../ui/Code';
import { Figures } from '../../ui/figures';
import { Card, Page } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/Notice';
import { Postponed } from '../chain/Postponed';
import { useWords } from '../chain/words';
import { facts } from '../offers/words';
import { useMay } from '../staff/caller';
import { Alarms } from './Alarms';
import { CloneCard } from './CloneCard';
import { lagOf, Presence, useVenues } from './presence';
import { SetApart } from './SetApart';

function Venue({ venue, all }: { venue: office.VenueView; all: office.VenueView[] }) {
  const words = useWords();
  const { number, moment, day } = useFormat();
  const may = useMay();
  const { heard_at, checked_at, last_closed_day } = venue;
  return (
    <Page
      title={venue.name}
      subtitle={facts(venue.code, venue.currency, venue.zone)}
      back="/venues"
      actions={<Presence venue={venue} />}
    >
      <Alarms of={venue} />
      <Figures
        figures={[
          [words.lag, lagOf(venue)],
          [words.behind, number(venue.events_behind)],
          [words.tables, number(venue.tables)],
          [words.frozen, number(venue.frozen_wallets)],
        ]}
      />
      {may.manage && venue.tables === 0 && !venue.is_retired && (
        <CloneCard venue={venue} all={all} />
      )}
      <Postponed things={venue.postponed} />
      {venue.set_apart > 0 && <SetApart venue={venue} />}
      <Card title={words.link.title}>
        <dl className="facts">
          <dt>{words.heard}</dt>
          <dd>{heard_at ? moment(heard_at) : '—'}</dd>
          <dt>{words.position}</dt>
          <dd>{number(venue.position)}</dd>
          <dt>{words.lastClose}</dt>
          <dd>{last_closed_day ? day(last_closed_day) : '—'}</dd>
          <dt>{words.checkpoint}</dt>
          <dd>{checked_at ? moment(checked_at) : '—'}</dd>
        </dl>
        <Code>{venue.checkpoint ?? venue.key}</Code>
      </Card>
    </Page>
  );
}

export function VenueScreen({ params }: { params: { id: string } }) {
  const t = useText();
  return (
    <Loaded reading={useVenues()}>
      {({ venues }) => {
        const venue = venues.find(({ id }) => id === params.id);
        return venue ? <Venue venue={venue} all={venues} /> : <Empty>{t.app.noSuchPage}</Empty>;
      }}
    </Loaded>
  );
}
