import type { formats } from '@api';
import { useState } from 'react';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { SelectField, TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { announce } from '../../../ui/toasts';
import { useDraft } from '../../../ui/useDraft';
import type { Bound } from '../fields/bindTo';
import { PlayFields, usualPlay } from '../fields/PlayFields';
import { kinds, ofKind, type Kind } from '../parts/kinds';
import { PartDialog } from '../parts/PartDialog';
import { useLibrary } from '../useLibrary';

type Draft = Omit<formats.Template, 'id'>;

const blank: Draft = { name: '', part_ids: [], play: usualPlay };

/** Chooses the part of one kind among a template's parts. */
function Slot({
  kind,
  value,
  onChange,
  onNew,
}: Bound<string[]> & { kind: Kind; onNew: () => void }) {
  const { parts, templates } = useText().formats;
  const offered = ofKind(kind, useLibrary().data?.parts ?? []);
  const chosen = value.find((id) => offered.some((part) => part.id === id)) ?? '';
  const others = value.filter((id) => id !== chosen);
  return (
    <div className="part-slot">
      <SelectField
        label={parts.kinds[kind]}
        value={chosen}
        onChange={(id) => onChange(id ? [...others, id] : others)}
        options={[
          ['', templates.without[kind]],
          ...offered.map(({ id, name }) => [id, name] as const),
        ]}
      />
      <Button icon="plus" label={parts.add[kind]} onPress={onNew} />
    </div>
  );
}

interface Props {
  /** Absent for a new one. */
  template?: formats.Template;
  onClose: () => void;
}

export function TemplateDialog({ template, onClose }: Props) {
  const t = useText();
  const parts = useLibrary().data?.parts ?? [];
  const [draft, bind] = useDraft<Draft>(template ?? blank);
  const [adding, setAdding] = useState<Kind | null>(null);

  function fit(kind: Kind, added: formats.Part) {
    const replaced = ofKind(kind, parts).map(({ id }) => id);
    bind('part_ids').onChange([...draft.part_ids.filter((id) => !replaced.includes(id)), added.id]);
  }

  async function add() {
    await send('POST /api/v1/formats/templates', draft);
    announce(t.settings.saved(draft.name));
  }

  async function change(was: formats.Template) {
    const put = ({ name, part_ids, play }: Draft) =>
      send('PUT /api/v1/formats/templates/{template_id}', {
        template_id: was.id,
        name,
        part_ids,
        play,
      });
    await put(draft);
    announce(t.settings.saved(draft.name), () => put(was));
  }

  return (
    <>
      <FormDialog
        title={template ? t.formats.edit(template.name) : t.formats.templates.add}
        submit={t.common.save}
        onSubmit={() => (template ? change(template) : add())}
        onClose={onClose}
      >
        <TextField label={t.fields.name} required maxLength={100} {...bind('name')} />
        {kinds.map((kind) => (
          <Slot key={kind} kind={kind} onNew={() => setAdding(kind)} {...bind('part_ids')} />
        ))}
        <PlayFields {...bind('play')} />
      </FormDialog>
      {adding && (
        <PartDialog
          kind={adding}
          onAdded={(part) => fit(adding, part)}
          onClose={() => setAdding(null)}
        />
      )}
    </>
  );
}
