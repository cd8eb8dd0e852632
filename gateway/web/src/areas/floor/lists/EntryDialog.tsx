import type { waitlist } from '@api';
import { useState } from 'react';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { Form } from '../../../ui/Form';
import { Action, ActionsDialog } from '../Actions';
import { ReasonField } from '../seating/OverridePrompt';

interface Props {
  list: waitlist.WaitlistView;
  entry: waitlist.EntryView;
  onClose: () => void;
}

function CallForm({ list, entry, onClose }: Props) {
  const words = useText().floor.lists;
  const [reason, setReason] = useState('');
  const { waitlist_id, player_id, name } = entry;
  // With no seat free, the call is taken from someone ahead who has not answered theirs.
  const isOutOfTurn = list.entries
    .slice(0, list.entries.indexOf(entry))
    .some(({ status }) => status === 'waiting' || list.free_seats === 0);

  const call = () =>
    act(
      'POST /api/v1/cash/waitlists/{waitlist_id}/call',
      { waitlist_id, player_id, reason: reason.trim() || null },
      words.called(name),
    ).then(onClose);

  return (
    <Form
      submit={isOutOfTurn ? words.callOutOfTurn : words.call}
      onSubmit={isOutOfTurn && !reason.trim() ? null : call}
    >
      {isOutOfTurn && <ReasonField value={reason} onChange={setReason} />}
    </Form>
  );
}

/** A player who is waiting and has not been called. */
export function EntryDialog(props: Props) {
  const t = useText();
  const { list, entry, onClose } = props;
  const { waitlist_id, player_id, name } = entry;
  const canCall = list.free_seats > 0 || list.entries.some(({ hold }) => hold && !hold.on_my_way);
  const remove = () =>
    act(
      'POST /api/v1/cash/waitlists/{waitlist_id}/remove',
      { waitlist_id, player_id },
      t.floor.holds.answered.decline(name),
    );

  return (
    <ActionsDialog
      title={name}
      caption={t.floor.lists.inLine(entry.position ?? 0, list.game)}
      onClose={onClose}
    >
      {canCall ? <CallForm {...props} /> : <p>{t.refusals.no_free_seat}</p>}
      <div className="pad apart">
        <Action look="danger" does={remove}>
          {t.floor.lists.remove}
        </Action>
      </div>
    </ActionsDialog>
  );
}
