import { useState } from 'react';
import { useText } from '../../../text';
import { SelectField } from '../../../ui/fields';
import { useLibrary } from '../useLibrary';
import type { EditorProps } from './editor';
import { editing, ofKind, type Kind, type Parts } from './kinds';

type Props<K extends Kind> = EditorProps<Parts[K]> & { kind: K };

/** The fields of one kind of part, which can be filled from any such part in the library. */
export function PartEditor<K extends Kind>({ kind, ...props }: Props<K>) {
  const words = useText().formats.parts;
  const saved = ofKind(kind, useLibrary().data?.parts ?? []);
  const [source, setSource] = useState('');
  const { Editor } = editing[kind];

  function copy(id: string) {
    const part = saved.find((part) => part.id === id);
    if (!part) return;
    props.onChange(part.value);
    setSource(id);
  }

  return (
    <div className="stack part-editor">
      {saved.length > 0 && (
        <SelectField
          label={words.copy}
          value={source}
          onChange={copy}
          options={[['', '—'], ...saved.map(({ id, name }) => [id, name] as const)]}
        />
      )}
      {/* Fields keep what was typed in them, so a copy needs new ones. */}
      <Editor key={source} {...props} />
    </div>
  );
}
