import type { hall } from '@api';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { announce } from '../../../ui/toasts';
import { CorrectButton } from './CorrectButton';
import { RemarkButton } from './RemarkButton';

/** What needs a manager. An operator sees it too, and is asked for a manager's PIN. */
export function Exceptions({ session }: { session: hall.SessionView }) {
  const t = useText();
  const { actions, about, done } = t.hall;

  async function end(how: 'comp' | 'force-end', reason: string, words: string) {
    await send(`POST /api/v1/hall/sessions/{session_id}/${how}`, {
      session_id: session.id,
      reason,
    });
    announce(words);
  }

  return (
    <div className="pad apart">
      <CorrectButton session={session} />
      <RemarkButton
        action={actions.comp}
        about={about.comp}
        label={t.fields.reason}
        required
        onSubmit={(reason) => end('comp', reason, done.comped(session.table))}
      />
      <RemarkButton
        action={actions.forceEnd}
        about={about.forceEnd}
        label={t.fields.reason}
        required
        onSubmit={(reason) => end('force-end', reason, done.stoppedFree(session.table))}
      />
    </div>
  );
}
