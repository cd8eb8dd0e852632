import type { hall } from '@api';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { announce } from '../../../ui/toasts';
import { useDrawer } from '../../till/useDrawer';
import { CorrectButton } from './CorrectButton';
import { RemarkButton } from './RemarkButton';

/** What needs a manager. An operator sees it too, and is asked for a manager's PIN. */
export function Exceptions({ session }: { session: hall.SessionView }) {
  const t = useText();
  const { actions, about, done } = t.hall;
  const { drawer_id, drawerField } = useDrawer();
  const session_id = session.id;

  async function comp(reason: string) {
    await send('POST /api/v1/hall/sessions/{session_id}/comp', { session_id, reason, drawer_id });
    announce(done.comped(session.table));
  }

  async function forceEnd(reason: string) {
    await send('POST /api/v1/hall/sessions/{session_id}/force-end', { session_id, reason });
    announce(done.stoppedFree(session.table));
  }

  return (
    <div className="pad apart">
      <CorrectButton session={session} />
      <RemarkButton
        action={actions.comp}
        about={about.comp}
        label={t.fields.reason}
        required
        onSubmit={comp}
      >
        {drawerField}
      </RemarkButton>
      <RemarkButton
        action={actions.forceEnd}
        about={about.forceEnd}
        label={t.fields.reason}
        required
        onSubmit={forceEnd}
      />
    </div>
  );
}
