import { useStore } from '../../base/store';
import { useText } from '../../text';
import { Icon } from '../../ui/Icon';
import { Page } from '../../ui/layout';
import { chooseFile, chosenFile } from './chosenFile';
import { LedgerImport } from './LedgerImport';

export function ImportScreen() {
  const t = useText();
  const file = useStore(chosenFile);
  return (
    <Page title={t.imports.title} subtitle={t.imports.intro}>
      <label className="drop-zone" data-filled={file !== null}>
        <Icon name="upload" />
        <strong>{file?.name ?? t.imports.choose}</strong>
        <span className="muted">{file ? t.imports.chooseAnother : t.imports.orDrop}</span>
        <input
          type="file"
          className="unseen"
          onChange={({ target }) => {
            if (target.files?.[0]) chooseFile(target.files[0]);
            // Choosing the same file again, after mending it, must count as a change.
            target.value = '';
          }}
        />
      </label>
      {file && <LedgerImport key={file.serial} file={file} />}
    </Page>
  );
}
