import { useState } from 'react';
import { instantOf, wallClockOf } from '../../../format/time';
import { useText } from '../../../text';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { NumberField } from '../../../ui/NumberField';
import { useDraft } from '../../../ui/useDraft';
import { useCaller } from '../../staff/caller';
import { PlayFields } from '../fields/PlayFields';
import { SeasonField } from '../fields/SeasonField';
import { mostPlayers } from '../parts/editor';
import { change, type Change, type SetupProps } from './change';

export function DetailsDialog({ tournament, onClose }: SetupProps & { onClose: () => void }) {
  const t = useText();
  const words = t.formats.setup;
  const { zone } = useCaller();
  const { starts_at } = tournament.setup;
  const [was] = useState({
    ...tournament.setup,
    starts: starts_at ? wallClockOf(starts_at, zone) : '',
  });
  const [draft, bind] = useDraft(was);

  /** Only what was changed here, so that another device's changes stand. */
  const changed = (to: typeof was): Change => ({
    ...(draft.name !== was.name && { name: to.name }),
    ...(draft.starts !== was.starts && { starts_at: instantOf(to.starts, zone)?.toISOString() }),
    ...(draft.season_id !== was.season_id && { season_id: to.season_id ?? 'none' }),
    ...(draft.expected_players !== was.expected_players && {
      expected_players: to.expected_players ?? 0,
    }),
    ...(draft.max_seats !== was.max_seats && { max_seats: to.max_seats ?? 0 }),
    ...(draft.play !== was.play && { play: to.play }),
  });
  // A start can be moved, but not taken away.
  const back = draft.starts && !was.starts ? undefined : changed(was);

  return (
    <FormDialog
      title={words.details}
      submit={t.common.save}
      onSubmit={() => change(tournament.id, changed(draft), t.settings.saved(draft.name), back)}
      onClose={onClose}
    >
      <TextField label={t.fields.name} required maxLength={100} {...bind('name')} />
      <TextField
        label={words.starts}
        type="datetime-local"
        required={was.starts !== ''}
        {...bind('starts')}
      />
      <SeasonField {...bind('season_id')} />
      <div className="pair">
        <NumberField
          label={words.expected}
          min={2}
          max={mostPlayers}
          {...bind('expected_players')}
        />
        <NumberField label={words.maxSeats} min={2} max={mostPlayers} {...bind('max_seats')} />
      </div>
      <p className="muted">{words.seatsHint}</p>
      <PlayFields hasTables={tournament.tables.length > 0} {...bind('play')} />
    </FormDialog>
  );
}
