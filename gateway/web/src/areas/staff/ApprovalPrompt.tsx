import type { staff } from '@api';
import { useState } from 'react';
import { petitions, type Petition } from '../../api/approval';
import { useRead } from '../../api/read';
import { useStore } from '../../base/store';
import { useText } from '../../text';
import { Dialog } from '../../ui/Dialog';
import { ChoiceField } from '../../ui/fields';
import { Form } from '../../ui/Form';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/Notice';
import { isPin, PinField } from './PinField';

function PinForm({ petition, approvers }: { petition: Petition; approvers: staff.Approver[] }) {
  const words = useText().till.approval;
  const [userId, setUserId] = useState(approvers.length === 1 ? approvers[0]?.user_id : undefined);
  const [pin, setPin] = useState('');

  function approve(manager: string) {
    setPin('');
    return petition.approve(manager, pin);
  }

  return (
    <Form submit={words.approve} onSubmit={userId && isPin(pin) ? () => approve(userId) : null}>
      <ChoiceField
        label={words.manager}
        options={approvers.map(({ user_id, email }) => [user_id, email])}
        value={userId}
        onChange={setUserId}
      />
      <PinField label={words.pin} value={pin} onChange={setPin} autoFocus />
    </Form>
  );
}

function ApprovalDialog({ petition }: { petition: Petition }) {
  const words = useText().till.approval;
  return (
    <Dialog title={words.title} onClose={petition.withdraw}>
      <Loaded reading={useRead('GET /api/v1/approvers', {})}>
        {({ approvers }) =>
          approvers.length > 0 ? (
            <PinForm petition={petition} approvers={approvers} />
          ) : (
            <Empty>{words.nobody}</Empty>
          )
        }
      </Loaded>
    </Dialog>
  );
}

/** Asks for a manager's PIN, over whatever is on the screen, when a command needs one. */
export function ApprovalPrompt() {
  const [petition] = useStore(petitions);
  return petition && <ApprovalDialog key={petition.key} petition={petition} />;
}
