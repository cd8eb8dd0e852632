import type { hall } from '@api';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { announce } from '../../../ui/toasts';
import { Action } from '../../floor/Actions';
import { useMay } from '../../staff/caller';
import { MemberButton, PersonDialog } from './MemberButton';

/** The member, whose discount the bill takes, and the others at the table. */
export function People({ session }: { session: hall.SessionView }) {
  const t = useText();
  const may = useMay();
  const session_id = session.id;
  const present = [
    session.player_id ?? [],
    session.players.map(({ player_id }) => player_id),
  ].flat();
  const attach = (player_id: string) =>
    send('POST /api/v1/hall/sessions/{session_id}/attach', { session_id, player_id });
  const add = (player_id: string) =>
    send('POST /api/v1/hall/sessions/{session_id}/players', { session_id, player_id });

  async function remove({ player_id, name }: hall.Guest) {
    await send('DELETE /api/v1/hall/sessions/{session_id}/players/{player_id}', {
      session_id,
      player_id,
    });
    announce(t.hall.done.left(name, session.table), () => add(player_id));
  }

  const adding = (close: () => void) => (
    <PersonDialog
      title={t.hall.actions.addPlayer}
      except={present}
      onPick={({ id }) => add(id)}
      onClose={close}
    />
  );

  return (
    <>
      {session.players.length > 0 && (
        <ul className="list">
          {session.players.map((guest) => (
            <li key={guest.player_id} className="item">
              <span>{guest.name}</span>
              {may.write && (
                <Action
                  look="quiet"
                  icon="close"
                  label={`${t.common.remove}: ${guest.name}`}
                  does={() => remove(guest)}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {may.write && (
        <div className="pad">
          {!session.player_id && <MemberButton onPick={({ id }) => attach(id)} />}
          <DialogButton icon="plus" dialog={adding}>
            {t.hall.actions.addPlayer}
          </DialogButton>
        </div>
      )}
    </>
  );
}
