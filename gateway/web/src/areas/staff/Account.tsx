import { lazy, Suspense } from 'react';
import { scope } from '../../api/call';
import { useRead } from '../../api/read';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { SelectField } from '../../ui/fields';
import { Loaded } from '../../ui/Loaded';
import { chooseVenue, signOut, useCaller, useMay } from './caller';
import { PinDialog } from './PinDialog';

const TerminalDialog = lazy(async () => ({
  default: (await import('./TerminalDialog')).TerminalDialog,
}));

function VenuePicker({ venueIds }: { venueIds: string[] }) {
  const t = useText();
  return (
    <Loaded reading={useRead('GET /api/v1/organisation', {})}>
      {({ venues }) => (
        <SelectField
          label={t.staff.venue}
          value={scope.venue ?? ''}
          options={venues.filter(({ id }) => venueIds.includes(id)).map((v) => [v.id, v.name])}
          onChange={chooseVenue}
        />
      )}
    </Loaded>
  );
}

/** Who is signed in, where, and the way out. */
export function Account() {
  const t = useText();
  const { name, role, venue_ids, is_core } = useCaller();
  const may = useMay();
  return (
    <>
      {venue_ids.length > 1 && <VenuePicker venueIds={venue_ids} />}
      {may.write && !is_core && (
        <DialogButton dialog={(close) => <PinDialog onClose={close} />}>
          {t.till.approval.setPin}
        </DialogButton>
      )}
      {may.manage && !is_core && (
        <DialogButton
          dialog={(close) => (
            <Suspense>
              <TerminalDialog onClose={close} />
            </Suspense>
          )}
        >
          {t.staff.terminal}
        </DialogButton>
      )}
      <div className="spread">
        <div>
          <strong>{name}</strong>
          <p className="muted">{role && t.staff.roles[role]}</p>
        </div>
        <Button onPress={signOut}>{t.staff.signOut}</Button>
      </div>
    </>
  );
}
