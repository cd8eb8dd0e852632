import type { formats } from '@api';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { Card } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { announce } from '../../../ui/toasts';
import { useMay } from '../../staff/caller';
import { FormatsPage } from '../FormatsPage';
import { Shelved } from '../Shelved';
import { useLibrary } from '../useLibrary';
import { kinds, ofKind, only, type Kind, type Named } from './kinds';
import { PartDialog } from './PartDialog';
import { PartFacts } from './PartFacts';

interface ShelfProps {
  kind: Kind;
  library: formats.Library;
}

function Part({ kind, library, part }: ShelfProps & { part: Named<Kind> }) {
  const { formats } = useText();
  const { id, name, value } = part;
  const users = library.templates.filter(({ part_ids }) => part_ids.includes(id));

  async function remove() {
    await send('DELETE /api/v1/formats/parts/{part_id}', { part_id: id });
    announce(formats.removed(name), () =>
      send('POST /api/v1/formats/parts', { name, ...only(kind, value) }),
    );
  }

  return (
    <Shelved
      name={name}
      edit={(close) => <PartDialog kind={kind} part={part} onClose={close} />}
      remove={users.length === 0 ? remove : undefined}
    >
      <div className="muted">
        <PartFacts kind={kind} value={value} />
        {users.length > 0 && <i>{formats.parts.usedBy(users.map(({ name }) => name))}</i>}
      </div>
    </Shelved>
  );
}

function Shelf({ kind, library }: ShelfProps) {
  const words = useText().formats.parts;
  const may = useMay();
  const parts = ofKind(kind, library.parts);
  const add = (close: () => void) => <PartDialog kind={kind} onClose={close} />;
  return (
    <Card
      title={words.kinds[kind]}
      actions={
        may.manage && <DialogButton look="quiet" icon="plus" label={words.add[kind]} dialog={add} />
      }
    >
      {parts.length === 0 ? (
        <p className="muted">{words.none[kind]}</p>
      ) : (
        <ul className="list">
          {parts.map((part) => (
            <Part key={part.id} kind={kind} library={library} part={part} />
          ))}
        </ul>
      )}
    </Card>
  );
}

export function PartsScreen() {
  const words = useText().formats.parts;
  return (
    <FormatsPage about={words.about}>
      <Loaded reading={useLibrary()}>
        {(library) => (
          <div className="setting-groups">
            {kinds.map((kind) => (
              <Shelf key={kind} kind={kind} library={library} />
            ))}
          </div>
        )}
      </Loaded>
    </FormatsPage>
  );
}
