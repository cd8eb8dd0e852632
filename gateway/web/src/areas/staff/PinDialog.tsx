import { useState } from 'react';
import { sendOnce } from '../../api/send';
import { useText } from '../../text';
import { FormDialog } from '../../ui/Form';
import { announce } from '../../ui/toasts';
import { isPin, PinField } from './PinField';

export function PinDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const words = t.till.approval;
  const [pin, setPin] = useState('');
  const [again, setAgain] = useState('');

  async function save() {
    // Not by `send`, whose outbox would write the PIN to storage.
    await sendOnce('PUT /api/v1/pin', { pin });
    announce(words.pinSet);
  }

  return (
    <FormDialog
      title={words.setPin}
      submit={t.common.save}
      onSubmit={isPin(pin) && pin === again ? save : null}
      onClose={onClose}
    >
      <p className="muted">{words.pinHint}</p>
      <PinField label={words.pin} value={pin} onChange={setPin} />
      <PinField label={words.pinAgain} value={again} onChange={setAgain} />
    </FormDialog>
  );
}
