import { useStore } from '../../base/store';
import { useText } from '../../text';
import { DropZone } from '../../ui/files';
import { Page } from '../../ui/layout';
import { chooseFile, chosenFile } from './chosenFile';
import { LedgerImport } from './LedgerImport';

export function ImportScreen() {
  const t = useText();
  const file = useStore(chosenFile);
  return (
    <Page title={t.imports.title} subtitle={t.imports.intro}>
      <DropZone
        title={file?.name ?? t.imports.choose}
        hint={file ? t.imports.chooseAnother : t.imports.orDrop}
        filled={file !== null}
        onChoose={chooseFile}
      />
      {file && <LedgerImport key={file.serial} file={file} />}
    </Page>
  );
}
