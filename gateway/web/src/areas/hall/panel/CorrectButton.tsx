import type { hall } from '@api';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { isRefused } from '../../../api/failures';
import { send } from '../../../api/send';
import { instantOf, wallClockOf } from '../../../format/time';
import { useText } from '../../../text';
import { Dialog } from '../../../ui/Dialog';
import { DialogButton } from '../../../ui/DialogButton';
import { TextField } from '../../../ui/fields';
import { Form } from '../../../ui/Form';
import { Notice } from '../../../ui/Notice';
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
  const [overlaps, setOverlaps] = useState(false);
  // A time that was left alone is not sent, so it keeps its seconds.
  const changed = (end: keyof typeof was) =>
    draft[end] === was[end] ? undefined : instantOf(draft[end], zone)?.toISOString();
  const times = { started_at: changed('start'), stopped_at: changed('stop') };

  async function correct() {
    const request = { ...times, session_id: session.id, reason: draft.reason };
    const { invoice_id } = await send('POST /api/v1/hall/sessions/{session_id}/correct', request);
    if (invoice_id) navigate(`/invoices/${invoice_id}`);
    announce(t.hall.done.corrected(session.table));
    onClose();
  }

  function save() {
    setOverlaps(false);
    return correct().catch((error: unknown) => {
      if (!isRefused(error, 'table_not_available')) throw error;
      setOverlaps(true);
    });
  }

  return (
    <Dialog title={t.hall.actions.correct} onClose={onClose}>
      <Form submit={t.common.save} onSubmit={(times.started_at ?? times.stopped_at) ? save : null}>
        <TextField label={t.hall.startedAt} type="datetime-local" required {...bind('start')} />
        <TextField label={t.hall.stoppedAt} type="datetime-local" {...bind('stop')} />
        {!session.stopped_at && <p className="muted">{t.hall.about.stopTime}</p>}
        <TextField label={t.fields.reason} required {...bind('reason')} />
        {overlaps && <Notice tone="refused">{t.hall.about.overlap}</Notice>}
      </Form>
    </Dialog>
  );
}

export function CorrectButton({ session }: { session: hall.SessionView }) {
  return (
    <DialogButton dialog={(close) => <CorrectDialog session={session} onClose={close} />}>
      {useText().hall.actions.correct}
    </DialogButton>
  );
}
