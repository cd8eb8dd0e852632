import type { hall } from '@api';
import { useLocation } from 'wouter';
import { send } from '../../../api/send';
import { instantOf, wallClockOf } from '../../../format/time';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { announce } from '../../../ui/toasts';
import { useDraft } from '../../../ui/useDraft';
import { useCaller } from '../../staff/caller';

function CorrectDialog({ session, onClose }: { session: hall.SessionView; onClose: () => void }) {
  const t = useText();
  const { zone } = useCaller();
  const [, navigate] = useLocation();
  const was = {
    start: wallClockOf(session.started_at, zone),
    stop: session.stopped_at ? wallClockOf(session.stopped_at, zone) : '',
  };
  const [draft, bind] = useDraft({ ...was, reason: '' });
  // A time that was left alone is not sent, so it keeps its seconds.
  const changed = (end: keyof typeof was) =>
    draft[end] === was[end] ? undefined : instantOf(draft[end], zone)?.toISOString();
  const times = { started_at: changed('start'), stopped_at: changed('stop') };

  async function correct() {
    const request = { ...times, session_id: session.id, reason: draft.reason };
    const { invoice_id } = await send('POST /api/v1/hall/sessions/{session_id}/correct', request);
    if (invoice_id) navigate(`/invoices/${invoice_id}`);
    announce(t.hall.done.corrected(session.table));
  }

  return (
    <FormDialog
      title={t.hall.actions.correct}
      submit={t.common.save}
      onSubmit={(times.started_at ?? times.stopped_at) ? correct : null}
      onClose={onClose}
    >
      <TextField label={t.hall.startedAt} type="datetime-local" required {...bind('start')} />
      <TextField label={t.hall.stoppedAt} type="datetime-local" {...bind('stop')} />
      {!session.stopped_at && <p className="muted">{t.hall.about.stopTime}</p>}
      <TextField label={t.fields.reason} required {...bind('reason')} />
    </FormDialog>
  );
}

export function CorrectButton({ session }: { session: hall.SessionView }) {
  return (
    <DialogButton dialog={(close) => <CorrectDialog session={session} onClose={close} />}>
      {useText().hall.actions.correct}
    </DialogButton>
  );
}
