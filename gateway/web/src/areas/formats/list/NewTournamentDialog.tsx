import type { formats, tournament } from '@api';
import { useLocation } from 'wouter';
import { send } from '../../../api/send';
import { instantOf } from '../../../format/time';
import { useText } from '../../../text';
import { Dialog } from '../../../ui/Dialog';
import { ChoiceField, SelectField, TextField } from '../../../ui/fields';
import { Form } from '../../../ui/Form';
import { Loaded } from '../../../ui/Loaded';
import { NumberField } from '../../../ui/NumberField';
import { useDraft } from '../../../ui/useDraft';
import { useCaller } from '../../staff/caller';
import { CountField } from '../fields/CountField';
import { SeasonField } from '../fields/SeasonField';
import { mostChips, mostPlayers, usualChips } from '../parts/editor';
import { EntryPriceFields } from '../parts/EntryPriceFields';
import { editing, partsOf } from '../parts/kinds';
import { useLibrary } from '../useLibrary';

/** With more templates than this, they are in a list that drops down. */
const mostInSight = 6;

function NewTournament({ library: { templates, parts } }: { library: formats.Library }) {
  const t = useText();
  const words = t.formats.setup;
  const { zone } = useCaller();
  const [, navigate] = useLocation();
  const [draft, bind] = useDraft({
    template_id: '',
    /** Null while it follows the template's. */
    name: null as string | null,
    starts: '',
    season_id: null as string | null,
    expected_players: null as number | null,
    pricing: editing.pricing.blank,
    starting_chips: usualChips,
  });
  const template = templates.find(({ id }) => id === draft.template_id);
  const given = template ? partsOf(template, parts) : [];
  const asksPrice = !given.some((part) => part.pricing);
  const asksChips = !given.some((part) => part.chips);
  const name = draft.name ?? template?.name ?? '';
  const TemplateField = templates.length > mostInSight ? SelectField : ChoiceField;

  async function add() {
    const request: tournament.AddTournament = {
      name,
      template_id: template?.id,
      starts_at: instantOf(draft.starts, zone)?.toISOString(),
      season_id: draft.season_id,
      expected_players: draft.expected_players,
      ...(asksPrice && { pricing: draft.pricing }),
      ...(asksChips && { starting_chips: draft.starting_chips }),
    };
    const { id } = await send('POST /api/v1/tournaments', request);
    navigate(template ? `/tournaments/${id}` : `/tournaments/${id}/setup`);
  }

  return (
    <Form submit={t.formats.list.create} onSubmit={add}>
      {templates.length > 0 && (
        <TemplateField
          label={t.formats.list.template}
          options={[['', t.formats.none], ...templates.map(({ id, name }) => [id, name] as const)]}
          {...bind('template_id')}
        />
      )}
      <TextField label={t.fields.name} required maxLength={100} {...bind('name')} value={name} />
      {asksPrice && <EntryPriceFields {...bind('pricing')} />}
      <div className="pair">
        {asksChips && (
          <CountField
            label={t.formats.chips.starting}
            min={1}
            max={mostChips}
            {...bind('starting_chips')}
          />
        )}
        <NumberField
          label={words.expected}
          min={2}
          max={mostPlayers}
          {...bind('expected_players')}
        />
      </div>
      <TextField label={words.starts} type="datetime-local" {...bind('starts')} />
      <SeasonField {...bind('season_id')} />
      {!template && <p className="muted">{t.formats.list.restFollows}</p>}
    </Form>
  );
}

/** Asks only for what the chosen template leaves open. */
export function NewTournamentDialog({ onClose }: { onClose: () => void }) {
  const words = useText().formats.list;
  return (
    <Dialog title={words.add} onClose={onClose}>
      <Loaded reading={useLibrary()}>{(library) => <NewTournament library={library} />}</Loaded>
    </Dialog>
  );
}
