import type { moving_in } from '@api';
import { useState } from 'react';
import { useText } from '../../text';
import { ChoiceField, optionsOf } from '../../ui/fields';
import { DropZone } from '../../ui/files';
import { Notice } from '../../ui/Notice';
import { complain } from '../../ui/toasts';
import { SettingsPage } from '../settings/SettingsPage';
import { useMay } from '../staff/caller';
import { FileImport } from './FileImport';
import type { Chosen, Report } from './imports';
import './movingIn.css';
import { Done } from './Summary';
import { useWords } from './words';

/** The server's limit on an upload. */
const largestFile = 4 << 20;

let serial = 0;

function MoveIn() {
  const { imports } = useText();
  const words = useWords();
  const [kind, setKind] = useState<moving_in.Subject>('members');
  const [file, setFile] = useState<Chosen | null>(null);
  const [done, setDone] = useState<Report | null>(null);

  function show(chosen: Chosen | null, report: Report | null = null) {
    setFile(chosen);
    setDone(report);
  }

  /** It is read now, so that what is imported is what was previewed. */
  function choose(chosen: File) {
    chosen.arrayBuffer().then((bytes) => {
      show({ serial: ++serial, name: chosen.name, bytes: new Blob([bytes]) });
    }, complain);
  }

  return (
    <>
      <ChoiceField
        label={words.what}
        value={kind}
        options={optionsOf(words.kinds)}
        onChange={(chosen) => {
          setKind(chosen);
          show(null);
        }}
      />
      <p className="muted">{words.about[kind]}</p>
      {done && <Done report={done} />}
      <DropZone
        title={file?.name ?? words.choose}
        hint={file ? imports.chooseAnother : words.orDrop}
        filled={file !== null}
        onChoose={choose}
      />
      {file &&
        (file.bytes.size > largestFile ? (
          <Notice tone="refused">{words.tooLarge}</Notice>
        ) : (
          <FileImport key={file.serial} kind={kind} file={file} onDone={(it) => show(null, it)} />
        ))}
    </>
  );
}

export function MoveInScreen() {
  return <SettingsPage>{useMay().manage && <MoveIn />}</SettingsPage>;
}
