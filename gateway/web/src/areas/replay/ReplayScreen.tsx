import type { nights } from '@api';
import { Router, useLocation, useSearch } from 'wouter';
import { scope } from '../../api/call';
import { InThePast } from '../../api/InThePast';
import { useRead } from '../../api/read';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { Badge } from '../../ui/figures';
import { Loaded } from '../../ui/Loaded';
import { Empty, Notice } from '../../ui/Notice';
import { chooseVenue, useCaller } from '../staff/caller';
import { DayPicker } from './DayPicker';
import { indexAt, momentsOf } from './moments';
import { pathTo, type Place } from './paths';
import { Stage } from './Stage';
import { Story } from './Story';
import { Transport } from './Transport';

interface NightProps {
  night: nights.Night;
  place: Place;
  onMove: (position: number) => void;
}

function Night({ night, place, onMove }: NightProps) {
  const t = useText().replay;
  const moments = momentsOf(night);
  const index = indexAt(moments, place.position);
  const [start, previous, moment] = [moments[0], moments[index - 1], moments[index]];
  if (!start || !moment) return <Empty>{t.nothingHappened}</Empty>;

  return (
    <>
      <Transport moments={moments} shown={index} opening={night.opening} onMove={onMove} />
      <Router base={pathTo(place)}>
        <InThePast position={moment.position} now={Date.parse(moment.recorded_at)}>
          <div className="replay-panes">
            <Stage start={start.position} position={moment.position} />
            <Story day={night.day} since={previous?.position ?? 0} />
          </div>
        </InThePast>
      </Router>
    </>
  );
}

function Replay({ place, screen }: { place: Place; screen: string }) {
  const t = useText().replay;
  const [, navigate] = useLocation();
  const search = useSearch();
  const reading = useRead('GET /api/v1/nights/{day}', { day: place.day });
  const view = search ? `${screen}?${search}` : screen;
  const move = (position: number) =>
    navigate(pathTo({ ...place, position }) + view, { replace: true });

  return (
    <div className="stack replay">
      <header className="page-head">
        <DayPicker
          day={place.day}
          onChange={(day) => navigate(pathTo({ ...place, day, position: 0 }) + screen)}
        />
        <div className="row">
          {typeof reading.data?.closed_at === 'number' && <Badge tone="good">{t.closed}</Badge>}
          <Badge tone="warning">{t.readOnly}</Badge>
          <CopyButton text={location.origin + pathTo(place) + view}>{t.copyLink}</CopyButton>
        </div>
      </header>
      <Loaded reading={reading}>
        {(night) => <Night key={night.day} night={night} place={place} onMove={move} />}
      </Loaded>
    </div>
  );
}

function AtAnotherVenue({ venue }: { venue: string }) {
  const t = useText();
  const isTheirs = useCaller().venue_ids.includes(venue);
  return (
    <div className="stack narrow">
      <Notice tone="info">{t.replay.elsewhere}</Notice>
      {isTheirs && (
        <Button onPress={() => chooseVenue(venue, location.pathname + location.search)}>
          {t.takings.sources.atItsVenue}
        </Button>
      )}
    </div>
  );
}

interface Params {
  venue: string;
  day: string;
  position: string;
  '*'?: string;
}

/** The address holds the moment and the screen, so a link opens what its sender saw. */
export function ReplayScreen({ params }: { params: Params }) {
  const t = useText();
  const { venue, day, position, '*': screen } = params;
  if (!/^(0|[1-9]\d{0,14})$/.test(position) || Number.isNaN(Date.parse(day)))
    return <Empty>{t.app.noSuchPage}</Empty>;
  if (venue !== scope.venue) return <AtAnotherVenue venue={venue} />;
  return (
    <Replay
      place={{ venue, day, position: Number(position) }}
      screen={screen ? `/${screen}` : ''}
    />
  );
}
