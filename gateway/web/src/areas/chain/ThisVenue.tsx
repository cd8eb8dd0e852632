import { useState } from 'react';
import { scope } from '../../api/call';
import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { useText } from '../../text';
import { Code } from '../../ui/Code';
import { CopyButton } from '../../ui/CopyButton';
import { DialogButton } from '../../ui/DialogButton';
import { TextField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { Card } from '../../ui/layout';
import { facts } from '../offers/words';
import { useMay } from '../staff/caller';
import { useWords } from './words';

function RecodeDialog({ was, onClose }: { was: string; onClose: () => void }) {
  const t = useText();
  const words = useWords();
  const [typed, setTyped] = useState(was);
  const code = typed.trim().toUpperCase();
  const isNew = /^[A-Z\d]{1,8}$/.test(code) && code !== was;
  return (
    <FormDialog
      title={words.link.recode}
      submit={t.common.save}
      onSubmit={isNew ? () => send('PUT /api/v1/venue/code', { code }) : null}
      onClose={onClose}
    >
      <p className="muted">{words.link.recodeHint}</p>
      <TextField
        label={words.code}
        maxLength={8}
        autoCapitalize="characters"
        value={typed}
        onChange={setTyped}
      />
    </FormDialog>
  );
}

/** What head office knows the venue by. */
export function ThisVenue({ verifierKey }: { verifierKey: string }) {
  const words = useWords().link;
  const may = useMay();
  const venue = useRead('GET /api/v1/organisation', {}).data?.venues.find(
    ({ id }) => id === scope.venue,
  );
  return (
    <Card title={words.thisVenue}>
      <strong>{facts(venue?.name, venue?.code)}</strong>
      <p className="muted">{words.keyHint}</p>
      <Code>{verifierKey}</Code>
      <div className="row">
        <CopyButton text={verifierKey}>{words.copyKey}</CopyButton>
        {may.own && venue && (
          <DialogButton dialog={(close) => <RecodeDialog was={venue.code} onClose={close} />}>
            {words.recode}
          </DialogButton>
        )}
      </div>
    </Card>
  );
}
