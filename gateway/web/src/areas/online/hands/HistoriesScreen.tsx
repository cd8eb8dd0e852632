import { useState } from 'react';
import { useRead } from '../../../api/read';
import { CheckField, SelectField } from '../../../ui/fields';
import { DropZone } from '../../../ui/files';
import { Loaded } from '../../../ui/Loaded';
import { OnlinePage } from '../OnlinePage';
import { useWords } from '../words';
import { HistoriesImport } from './HistoriesImport';

export function HistoriesScreen() {
  const words = useWords().upload;
  const [{ files, serial }, setChosen] = useState({ files: [] as File[], serial: 0 });
  const [feed_id, setFeed] = useState<string>();
  const [replace, setReplace] = useState(false);
  return (
    <OnlinePage>
      <Loaded reading={useRead('GET /api/v1/feeds', {})}>
        {({ feeds }) => {
          const options = feeds
            .filter(({ source }) => source === 'histories')
            .map(({ id, name }) => [id, name] as const);
          const [first, second] = options;
          return (
            <>
              <DropZone
                multiple
                title={words.choose}
                hint={words.hint}
                filled={files.length > 0}
                onChoose={(...files) => setChosen({ files, serial: serial + 1 })}
              />
              {first && second && (
                <SelectField
                  label={words.into}
                  options={options}
                  value={feed_id ?? first[0]}
                  onChange={setFeed}
                />
              )}
              <CheckField label={words.replace} value={replace} onChange={setReplace} />
              {files.length > 0 && (
                <HistoriesImport
                  key={[serial, feed_id, replace].join()}
                  files={files}
                  request={{ feed_id, replace }}
                />
              )}
            </>
          );
        }}
      </Loaded>
    </OnlinePage>
  );
}
