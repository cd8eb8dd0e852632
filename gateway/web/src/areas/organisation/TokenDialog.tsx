import { useState } from 'react';
import { sendOnce } from '../../api/send';
import { useText } from '../../text';
import { Code } from '../../ui/Code';
import { CopyButton } from '../../ui/CopyButton';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { NumberField } from '../../ui/NumberField';
import { useDraft } from '../../ui/useDraft';
import { ReachFields, reachOf, staffRoles, type Reach } from './reach';
import { useWords } from './words';

/** A display and a feed get theirs on their own screens. */
const roles = [...staffRoles, 'metrics'] as const;

export function TokenDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const words = useWords().access;
  const [name, setName] = useState('');
  const [days, setDays] = useState<number | null>(30);
  const [reach, bind] = useDraft<Reach>({ role: 'auditor', venue_ids: [] });
  const [token, setToken] = useState<string>();

  async function issue() {
    const request = { name: name.trim(), expires_in_days: days, ...reachOf(reach) };
    setToken((await sendOnce('POST /api/v1/tokens', request)).token);
  }

  return (
    <Dialog title={token ? name : words.add} onClose={onClose}>
      {token ? (
        <>
          <Notice tone="warning">{words.shownOnce}</Notice>
          <Code>{token}</Code>
          <CopyButton text={token}>{words.copy}</CopyButton>
        </>
      ) : (
        <Form submit={words.add} onSubmit={name.trim() ? issue : null}>
          <TextField label={t.fields.name} maxLength={100} value={name} onChange={setName} />
          <ReachFields roles={roles} bind={bind} />
          <NumberField
            label={words.days}
            required
            min={0}
            max={36500}
            value={days}
            onChange={setDays}
          />
        </Form>
      )}
    </Dialog>
  );
}
