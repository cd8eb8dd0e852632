import type { waitlist } from '@api';
import { send } from '../../api/send';
import { useText } from '../../text';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/Form';
import { Card } from '../../ui/layout';

/** It asks first, because only the desk can give a place in line back. */
function LeaveList({ entry: { waitlist_id, game } }: { entry: waitlist.EntryView }) {
  const t = useText().lobby.list;
  return (
    <DialogButton
      label={t.leaveGame(game)}
      dialog={(close) => (
        <FormDialog
          title={t.leaveGame(game)}
          submit={t.leaveTheList}
          onSubmit={() => send('POST /api/v1/me/cash/waitlist/leave', { waitlist_id })}
          onClose={close}
        >
          <p>{t.leaveHint}</p>
        </FormDialog>
      )}
    >
      {t.leave}
    </DialogButton>
  );
}

export function MyLists({ entries }: { entries: waitlist.EntryView[] }) {
  const t = useText().lobby.list;
  return (
    <Card title={t.title}>
      <ul className="list">
        {entries.map((entry) => (
          <li key={entry.id} className="item">
            <div className="row my-place">
              <span aria-hidden>{entry.position}</span>
              <div>
                <strong>{entry.game}</strong>
                <p className="muted" aria-live="polite">
                  {t.ahead((entry.position ?? 1) - 1)}
                </p>
              </div>
            </div>
            <LeaveList entry={entry} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
