import type { formats } from '@api';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { announce } from '../../../ui/toasts';
import { useDraft } from '../../../ui/useDraft';
import { editing, isSound, only, type Kind, type Named } from './kinds';
import { PartEditor } from './PartEditor';

interface Props<K extends Kind> {
  kind: K;
  /** Absent for a new one. */
  part?: Named<K>;
  onAdded?: (part: formats.Part) => void;
  onClose: () => void;
}

export function PartDialog<K extends Kind>({ kind, part, onAdded, onClose }: Props<K>) {
  const t = useText();
  const words = t.formats.parts;
  type Draft = Omit<Named<K>, 'id'>;
  const [draft, bind] = useDraft<Draft>(part ?? { name: '', value: editing[kind].blank });
  const fields = ({ name, value }: Draft) => ({ name, ...only(kind, value) });

  async function add() {
    const added = await send('POST /api/v1/formats/parts', fields(draft));
    announce(t.settings.saved(added.name));
    onAdded?.(added);
  }

  async function change(was: Named<K>) {
    const put = (to: Draft) =>
      send('PUT /api/v1/formats/parts/{part_id}', { part_id: was.id, ...fields(to) });
    await put(draft);
    announce(t.settings.saved(draft.name), () => put(was));
  }

  const save = () => (part ? change(part) : add());
  return (
    <FormDialog
      title={part ? t.formats.edit(part.name) : words.add[kind]}
      submit={t.common.save}
      onSubmit={isSound(kind, draft.value) ? save : null}
      onClose={onClose}
    >
      <TextField label={t.fields.name} required maxLength={100} {...bind('name')} />
      <PartEditor kind={kind} {...bind('value')} />
    </FormDialog>
  );
}
