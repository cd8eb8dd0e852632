import { useEffect, useState } from 'react';
import { useStore } from '../../../base/store';
import { useText } from '../../../text';
import { Dialog } from '../../../ui/Dialog';
import { TextField } from '../../../ui/fields';
import { Form } from '../../../ui/Form';
import { Failure } from '../../../ui/Notice';
import { useMay } from '../../staff/caller';
import { objection } from './houseRules';

export function ReasonField(props: { value: string; onChange: (reason: string) => void }) {
  return <TextField label={useText().floor.rules.reason} maxLength={200} {...props} />;
}

/** Asks a manager why a rule is being set aside. */
export function OverrideForm(props: { submit: string; onSubmit: (why: string) => Promise<void> }) {
  const [reason, setReason] = useState('');
  const why = reason.trim();
  return (
    <Form submit={props.submit} onSubmit={why ? () => props.onSubmit(why) : null}>
      <ReasonField value={reason} onChange={setReason} />
    </Form>
  );
}

/** Opens over whichever dialog ran into a house rule. */
export function OverridePrompt() {
  const t = useText();
  const may = useMay();
  const raised = useStore(objection);
  // Leaving the screen must not carry the question to the next one.
  useEffect(() => () => objection.set(null), []);
  if (!raised) return null;

  const close = () => objection.set(null);
  return (
    <Dialog
      title={t.floor.rules.title}
      onClose={() => {
        raised.accept();
        close();
      }}
    >
      <Failure error={raised.error} />
      {may.manage ? (
        <OverrideForm
          submit={t.floor.rules.override}
          onSubmit={(why) => raised.override(why).then(close)}
        />
      ) : (
        <p>{t.floor.rules.askManager}</p>
      )}
    </Dialog>
  );
}
