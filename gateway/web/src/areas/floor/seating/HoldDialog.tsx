import type { cash, waitlist } from '@api';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { Action, ActionsDialog } from '../Actions';
import { useRoom } from '../Room';
import { HoldStatus } from './HoldStatus';
import { SitPad } from './SitPad';

function Answers({ entry }: { entry: waitlist.EntryView }) {
  const t = useText();
  const { waitlist_id, player_id, name, hold } = entry;
  const answers: waitlist.Answer[] = ['on_my_way', 'pass', 'decline'];
  const respond = (answer: waitlist.Answer) =>
    act(
      'POST /api/v1/cash/waitlists/{waitlist_id}/respond',
      { waitlist_id, player_id, answer },
      t.floor.holds.answered[answer](name),
    );
  return answers
    .filter((answer) => answer !== 'on_my_way' || !hold?.on_my_way)
    .map((answer) => (
      <Action key={answer} does={() => respond(answer)}>
        {t.floor.holds.answers[answer]}
      </Action>
    ));
}

export function Release({ hold }: { hold: cash.HoldView }) {
  const t = useText();
  const release = () =>
    act(
      'POST /api/v1/cash/tables/{table_id}/seats/{seat}/release',
      { table_id: hold.table_id, seat: hold.seat },
      t.floor.holds.released(t.floor.place(hold.table_number, hold.seat)),
    );
  return (
    <Action does={release}>
      {hold.kind === 'reservation' ? t.floor.holds.release : t.floor.holds.answers.pass}
    </Action>
  );
}

/** A seat that is held for a player: seat them, or record their answer. */
export function HoldDialog({ hold, onClose }: { hold: cash.HoldView; onClose: () => void }) {
  const t = useText();
  const room = useRoom();
  const table = room.tables.find(({ id }) => id === hold.table_id);
  const seat = table?.seats[hold.seat - 1];
  if (!table || !seat?.hold || !seat.player_id) return null;

  const player = { id: seat.player_id, name: seat.name ?? t.common.unknown };
  const call = room.waitlists
    .flatMap(({ entries }) => entries)
    .find((entry) => entry.player_id === player.id && entry.status === 'called');
  return (
    <ActionsDialog
      title={player.name}
      caption={
        <>
          {t.floor.place(hold.table_number, hold.seat)} · {hold.game} · <HoldStatus hold={hold} />
        </>
      }
      onClose={onClose}
    >
      <SitPad table={table} seat={seat} player={player} onDone={onClose} />
      <div className="pad apart">{call ? <Answers entry={call} /> : <Release hold={hold} />}</div>
    </ActionsDialog>
  );
}
