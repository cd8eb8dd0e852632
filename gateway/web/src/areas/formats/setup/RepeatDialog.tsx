import type { tournament } from '@api';
import { useLocation } from 'wouter';
import { send } from '../../../api/send';
import { instantOf } from '../../../format/time';
import { useText } from '../../../text';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { useDraft } from '../../../ui/useDraft';
import { useCaller } from '../../staff/caller';
import { SeasonField } from '../fields/SeasonField';

/** Sets up another tournament on the same terms. */
export function RepeatDialog({ setup, onClose }: { setup: tournament.Setup; onClose: () => void }) {
  const t = useText();
  const words = t.formats.setup;
  const { zone } = useCaller();
  const [, navigate] = useLocation();
  const [draft, bind] = useDraft({ name: setup.name, starts: '', season_id: setup.season_id });

  async function add() {
    const { expected_players, max_seats, blinds, chips, pricing, prizes, points, play } = setup;
    const terms = { expected_players, max_seats, blinds, chips, pricing, prizes, points, play };
    const { id } = await send('POST /api/v1/tournaments', {
      ...terms,
      name: draft.name,
      starts_at: instantOf(draft.starts, zone)?.toISOString(),
      season_id: draft.season_id,
    });
    navigate(`/tournaments/${id}`);
  }

  return (
    <FormDialog
      title={words.repeat}
      submit={t.formats.list.create}
      onSubmit={add}
      onClose={onClose}
    >
      <p className="muted">{words.repeatHint}</p>
      <TextField label={t.fields.name} required maxLength={100} {...bind('name')} />
      <TextField label={words.starts} type="datetime-local" {...bind('starts')} />
      <SeasonField {...bind('season_id')} />
    </FormDialog>
  );
}
