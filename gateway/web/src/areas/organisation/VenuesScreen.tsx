import type { organisation } from '@api';
import { scope } from '../../api/call';
import { useRead } from '../../api/read';
import { Button } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { Loaded } from '../../ui/Loaded';
import { facts } from '../offers/words';
import { SettingsPage } from '../settings/SettingsPage';
import { KindsCard } from '../setup/KindsCard';
import { chooseVenue, useCaller, useMay } from '../staff/caller';
import { ChangeVenue, OpenVenue } from './venueDialogs';
import { useWords } from './words';

function VenueRow({ venue }: { venue: organisation.VenueView }) {
  const words = useWords().venues;
  const may = useMay();
  const { venue_ids } = useCaller();
  const isHere = venue.id === scope.venue;
  return (
    <li className="item" aria-label={venue.name}>
      <div>
        <strong>{venue.name}</strong>
        <p className="muted">
          {facts(venue.code, venue.zone, words.startsAt(venue.day_starts_at))}
        </p>
      </div>
      {isHere && may.manage && (
        <DialogButton dialog={(close) => <ChangeVenue venue={venue} onClose={close} />}>
          {words.change}
        </DialogButton>
      )}
      {!isHere && venue_ids.includes(venue.id) && (
        <Button onPress={() => chooseVenue(venue.id, location.pathname)}>{words.goTo}</Button>
      )}
    </li>
  );
}

export function VenuesScreen() {
  const { about, add } = useWords().venues;
  return (
    <SettingsPage
      isForOwners
      add={{ about, label: add, dialog: (close) => <OpenVenue onClose={close} /> }}
    >
      <Loaded reading={useRead('GET /api/v1/organisation', {})}>
        {({ venues }) => (
          <ul className="card list">
            {venues.map((venue) => (
              <VenueRow key={venue.id} venue={venue} />
            ))}
          </ul>
        )}
      </Loaded>
      <KindsCard />
    </SettingsPage>
  );
}
