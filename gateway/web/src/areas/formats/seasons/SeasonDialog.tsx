import type { formats } from '@api';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { NumberField } from '../../../ui/NumberField';
import { announce } from '../../../ui/toasts';
import { useDraft } from '../../../ui/useDraft';

type Draft = Omit<formats.Season, 'id'>;

export function SeasonDialog({
  season,
  onClose,
}: {
  season?: formats.Season;
  onClose: () => void;
}) {
  const t = useText();
  const words = t.formats.seasons;
  const [draft, bind] = useDraft<Draft>(season ?? { name: '', best_of: null });

  async function add() {
    await send('POST /api/v1/seasons', draft);
    announce(t.settings.saved(draft.name));
  }

  async function change(was: formats.Season) {
    const put = ({ name, best_of }: Draft) =>
      send('PUT /api/v1/seasons/{season_id}', { season_id: was.id, name, best_of: best_of ?? 0 });
    await put(draft);
    announce(t.settings.saved(draft.name), () => put(was));
  }

  return (
    <FormDialog
      title={season ? t.formats.edit(season.name) : words.add}
      submit={t.common.save}
      onSubmit={() => (season ? change(season) : add())}
      onClose={onClose}
    >
      <TextField label={t.fields.name} required maxLength={100} {...bind('name')} />
      <NumberField label={words.bestOf} min={1} max={1000} {...bind('best_of')} />
      <p className="muted">{words.counts(draft.best_of)}</p>
    </FormDialog>
  );
}
