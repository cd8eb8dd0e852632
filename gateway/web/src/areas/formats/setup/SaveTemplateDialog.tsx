import type { tournament } from '@api';
import { useState } from 'react';
import { read } from '../../../api/read';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { announce } from '../../../ui/toasts';
import { editing, kinds, only } from '../parts/kinds';

/** The server writes a part's fields in one order, which the blanks keep to. */
const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** Adds only the parts that the library lacks, so trying again after a failure adds none twice. */
async function saveTemplate(name: string, setup: tournament.Setup) {
  const { parts } = await read('GET /api/v1/formats', {});
  const part_ids: string[] = [];
  for (const kind of kinds) {
    const goesWithoutSaying = kind === 'prizes' || kind === 'points';
    if (goesWithoutSaying && isSame(setup[kind], editing[kind].blank)) continue;
    const part =
      parts.find((part) => isSame(part[kind], setup[kind])) ??
      (await send('POST /api/v1/formats/parts', { name, ...only(kind, setup[kind]) }));
    part_ids.push(part.id);
  }
  await send('POST /api/v1/formats/templates', { name, part_ids, play: setup.play });
}

interface Props {
  setup: tournament.Setup;
  onClose: () => void;
}

export function SaveTemplateDialog({ setup, onClose }: Props) {
  const t = useText();
  const words = t.formats.setup;
  const [name, setName] = useState(setup.name);

  async function save() {
    await saveTemplate(name, setup);
    announce(t.settings.saved(name));
  }

  return (
    <FormDialog title={words.keep} submit={t.common.save} onSubmit={save} onClose={onClose}>
      <p className="muted">{words.keepHint}</p>
      <TextField label={t.fields.name} required maxLength={100} value={name} onChange={setName} />
    </FormDialog>
  );
}
