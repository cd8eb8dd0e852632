import { useState } from 'react';
import { call } from '../../api/call';
import { useText } from '../../text';
import { TextField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { useWords } from '../setup/words';
import { useCaller } from './caller';

function Share({ onClose }: { onClose: () => void }) {
  const t = useText();
  const words = useWords().terminal;
  const [name, setName] = useState(words.usualName);
  const share = () => call('PUT /api/v1/terminal', { name }).then(() => location.reload());
  return (
    <FormDialog title={t.staff.terminal} submit={words.share} onSubmit={share} onClose={onClose}>
      <p>{words.about}</p>
      <TextField label={t.fields.name} required maxLength={100} value={name} onChange={setName} />
    </FormDialog>
  );
}

function Unshare({ onClose }: { onClose: () => void }) {
  const t = useText();
  const words = useWords().terminal;
  const stop = () => call('DELETE /api/v1/terminal', {}).then(() => location.assign('/'));
  return (
    <FormDialog title={t.staff.terminal} submit={words.stop} onSubmit={stop} onClose={onClose}>
      <p>{words.isShared}</p>
    </FormDialog>
  );
}

export function TerminalDialog({ onClose }: { onClose: () => void }) {
  return useCaller().on_terminal ? <Unshare onClose={onClose} /> : <Share onClose={onClose} />;
}
