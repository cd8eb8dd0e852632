import type { office } from '@api';
import { Link } from 'wouter';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Code } from '../../ui/Code';
import { Badge } from '../../ui/figures';
import { Card, Page } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Table } from '../../ui/Table';
import { useWords } from '../chain/words';
import { Alarms } from './Alarms';
import { lagOf, Presence, useVenues } from './presence';

function Named({ venue }: { venue: office.VenueView }) {
  const { colon } = useText().failure.marks;
  const words = useWords();
  const troubles: [string, number][] = [
    [words.alarms.title, venue.alarms],
    [words.frozen, venue.frozen_wallets],
    [words.apart.title, venue.set_apart],
    [words.postponed.title, venue.postponed.length],
  ];
  return (
    <Link href={`/venues/${venue.id}`} className="item">
      <div className="row">
        <strong>{venue.name}</strong>
        <span className="muted">{venue.code}</span>
        <Presence venue={venue} />
        {troubles.map(
          ([label, count]) =>
            count > 0 && (
              <Badge key={label} tone="warning">
                {label}
                {colon}
                {count}
              </Badge>
            ),
        )}
      </div>
    </Link>
  );
}

function Venues({ venues }: { venues: office.VenueView[] }) {
  const words = useWords();
  const { number, moment, day } = useFormat();
  return (
    <div className="card">
      <Table
        rows={venues}
        keyOf={({ id }) => id}
        columns={[
          { title: words.venue, names: true, cell: (venue) => <Named venue={venue} /> },
          { title: words.lag, cell: lagOf },
          { title: words.behind, minor: true, cell: (venue) => number(venue.events_behind) },
          {
            title: words.checkpoint,
            minor: true,
            cell: ({ checked_at }) => (checked_at ? moment(checked_at) : '—'),
          },
          {
            title: words.lastClose,
            minor: true,
            cell: ({ last_closed_day }) => (last_closed_day ? day(last_closed_day) : '—'),
          },
        ]}
      />
    </div>
  );
}

function HowToEnrol() {
  const words = useWords().venues;
  const steps = [
    'baize export key',
    'baize core enrol --postgres URL --org NAME --key KEY',
    'baize serve --sync NATS_URL',
  ];
  return (
    <Card title={words.none}>
      <p className="muted">{words.enrol}</p>
      {steps.map((step) => (
        <Code key={step}>{step}</Code>
      ))}
    </Card>
  );
}

export function VenuesScreen() {
  const t = useText();
  const words = useWords().venues;
  const reading = useVenues();
  return (
    <Page title={t.chain.venues} subtitle={reading.data?.organisation}>
      <Loaded reading={reading}>
        {({ venues, awaited }) => (
          <>
            <Alarms />
            {venues.length > 0 ? <Venues venues={venues} /> : <HowToEnrol />}
            {awaited.length > 0 && (
              <Card title={words.awaited}>
                {awaited.map((key) => (
                  <Code key={key}>{key}</Code>
                ))}
              </Card>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
