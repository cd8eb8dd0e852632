import type { spread } from '@api';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { optionsOf, SelectField, TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { NumberField } from '../../../ui/NumberField';
import { announce } from '../../../ui/toasts';
import { useDraft } from '../../../ui/useDraft';

/** Changes a game type or, without one, adds one. */
export function GameTypeDialog({ type, onClose }: { type?: spread.GameType; onClose: () => void }) {
  const t = useText();
  const { games } = t.settings;
  const [draft, bind] = useDraft({
    name: type?.name ?? '',
    short_name: type?.short_name ?? '',
    variant: type?.variant ?? 'holdem',
    betting: type?.betting ?? 'no_limit',
    max_players: (type?.max_players ?? 9) as number | null,
    sort_order: type?.sort_order ?? null,
  });

  async function save() {
    const fields = { ...draft, max_players: draft.max_players ?? undefined };
    const saved = await (type
      ? send('PUT /api/v1/cash/game-types/{game_type_id}', { game_type_id: type.id, ...fields })
      : send('POST /api/v1/cash/game-types', fields));
    announce(t.settings.saved(saved.name));
  }

  return (
    <FormDialog
      title={type ? games.edit : games.add}
      submit={t.common.save}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField label={t.fields.name} required maxLength={100} {...bind('name')} />
      <TextField label={games.shortName} required maxLength={16} {...bind('short_name')} />
      <SelectField label={games.variant} options={optionsOf(games.variants)} {...bind('variant')} />
      <SelectField label={games.betting} options={optionsOf(games.bettings)} {...bind('betting')} />
      <NumberField
        label={t.fields.max_players}
        required
        min={2}
        max={12}
        {...bind('max_players')}
      />
      <NumberField label={games.order} min={0} max={100_000} {...bind('sort_order')} />
    </FormDialog>
  );
}
