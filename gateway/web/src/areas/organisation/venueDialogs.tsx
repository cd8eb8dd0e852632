import type { organisation } from '@api';
import { useId } from 'react';
import { send } from '../../api/send';
import { useText } from '../../text';
import { TextField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { useDraft, type Bind } from '../../ui/useDraft';
import { useCaller } from '../staff/caller';
import { useWords } from './words';

type Draft = Pick<organisation.VenueView, 'name' | 'code' | 'zone' | 'day_starts_at'>;

/** The page's caller has the venues and the zone that there were when it was loaded. */
const reload = () => location.reload();

export function VenueFields({ bind, isNew }: { bind: Bind<Draft>; isNew?: boolean }) {
  const t = useText();
  const words = useWords().venues;
  const zones = useId();
  const code = bind('code');
  return (
    <>
      <TextField label={t.fields.name} required maxLength={100} {...bind('name')} />
      {isNew && (
        <TextField
          label={words.code}
          required
          maxLength={8}
          value={code.value}
          onChange={(typed) => code.onChange(typed.toUpperCase().replace(/[^A-Z\d]/g, ''))}
        />
      )}
      <TextField label={words.zone} required list={zones} {...bind('zone')} />
      <datalist id={zones}>
        {Intl.supportedValuesOf('timeZone').map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
      <TextField label={words.dayStarts} type="time" required {...bind('day_starts_at')} />
      <p className="muted">{words.dayHint}</p>
    </>
  );
}

export function OpenVenue({ onClose }: { onClose: () => void }) {
  const words = useWords().venues;
  const { zone } = useCaller();
  const [venue, bind] = useDraft<Draft>({ name: '', code: '', zone, day_starts_at: '06:00' });
  const open = () => send('POST /api/v1/venues', venue).then(reload);
  return (
    <FormDialog title={words.add} submit={words.add} onSubmit={open} onClose={onClose}>
      <VenueFields bind={bind} isNew />
    </FormDialog>
  );
}

/** Only for the venue that this device is at. */
export function ChangeVenue({ venue, onClose }: { venue: Draft; onClose: () => void }) {
  const t = useText();
  const [{ name, zone, day_starts_at }, bind] = useDraft<Draft>(venue);
  const save = () => send('PUT /api/v1/venue', { name, zone, day_starts_at }).then(reload);
  return (
    <FormDialog title={venue.name} submit={t.common.save} onSubmit={save} onClose={onClose}>
      <VenueFields bind={bind} />
    </FormDialog>
  );
}
