import type { staff } from '@api';
import { useState } from 'react';
import { sendOnce } from '../../api/send';
import { useText } from '../../text';
import { FormDialog } from '../../ui/Form';
import { announce } from '../../ui/toasts';
import { useCaller } from './caller';
import { isPin, PinField } from './PinField';

interface Props {
  /** Whose PIN it is, when it is not the caller's. */
  user?: staff.User;
  onClose: () => void;
}

export function PinDialog({ user, onClose }: Props) {
  const t = useText();
  const words = t.till.approval;
  const caller = useCaller();
  const approves = (user ?? caller).role !== 'operator';
  const [pin, setPin] = useState('');
  const [again, setAgain] = useState('');

  async function save() {
    // Not by `send`, whose outbox would write the PIN to storage.
    if (user) await sendOnce('PUT /api/v1/users/{user_id}/pin', { user_id: user.id, pin });
    else await sendOnce('PUT /api/v1/pin', { pin });
    announce(user ? t.staff.pinSetFor(user.email) : words.pinSet);
  }

  return (
    <FormDialog
      title={user?.email ?? words.setPin}
      submit={t.common.save}
      onSubmit={isPin(pin) && pin === again ? save : null}
      onClose={onClose}
    >
      <p className="muted">
        {approves ? words.pinHint : t.staff.pinLength} {t.staff.pinUnlocks}
      </p>
      <PinField label={words.pin} value={pin} onChange={setPin} />
      <PinField label={words.pinAgain} value={again} onChange={setAgain} />
    </FormDialog>
  );
}
