import { useState } from 'react';
import { useText } from '../../../text';
import { FormDialog } from '../../../ui/Form';
import { isSound, only, type Kind, type Parts } from '../parts/kinds';
import { PartEditor } from '../parts/PartEditor';
import { PartFacts } from '../parts/PartFacts';
import { change, type SetupProps } from './change';
import { EditableCard } from './EditableCard';

type Props = SetupProps & { kind: Kind };

function ChangePartDialog({ kind, tournament, onClose }: Props & { onClose: () => void }) {
  const t = useText();
  const title = t.formats.parts.kinds[kind];
  const was = tournament.setup[kind];
  const [value, setValue] = useState<Parts[Kind]>(was);
  const save = () =>
    change(tournament.id, only(kind, value), t.settings.saved(title), only(kind, was));
  return (
    <FormDialog
      title={title}
      submit={t.common.save}
      onSubmit={isSound(kind, value) ? save : null}
      onClose={onClose}
    >
      <PartEditor kind={kind} tournament={tournament} value={value} onChange={setValue} />
    </FormDialog>
  );
}

export function PartCard({ kind, tournament }: Props) {
  const words = useText().formats.parts;
  return (
    <EditableCard
      tournament={tournament}
      title={words.kinds[kind]}
      edit={(close) => <ChangePartDialog kind={kind} tournament={tournament} onClose={close} />}
    >
      <PartFacts kind={kind} value={tournament.setup[kind]} />
    </EditableCard>
  );
}
