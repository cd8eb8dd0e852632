import type { waitlist } from '@api';
import { useState } from 'react';
import { batched } from '../../../api/routes';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { CheckField, TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { announce } from '../../../ui/toasts';
import { useMay } from '../../staff/caller';
import { ChoosePlayer, type Person } from '../ChoosePlayer';
import { useRoom } from '../Room';
import { underHouseRules } from '../seating/houseRules';

/** Joins every list or none, and gives the way to take them all back. */
async function joinAll(joins: waitlist.Join[]) {
  const { results } = await send('POST /api/v1/batch', {
    commands: joins.map((join) => batched('POST /api/v1/cash/waitlists/{waitlist_id}/join', join)),
  });
  const commands = (results as { action: number }[])
    .map(({ action }) => batched('POST /api/v1/actions/{action}/undo', { action }))
    .reverse();
  return () => send('POST /api/v1/batch', { commands });
}

export function JoinDialog({ first, onClose }: { first?: string; onClose: () => void }) {
  const t = useText();
  const { waitlists } = useRoom();
  const [player, setPlayer] = useState<Person | null>(null);
  const [ticked, setTicked] = useState(first ? [first] : []);
  const [notes, setNotes] = useState('');
  const chosen = ticked.flatMap((id) => waitlists.filter((list) => list.id === id));

  const join = ({ id: player_id, name }: Person) =>
    underHouseRules(async (override_reason) => {
      const undo = await joinAll(
        chosen.map(({ id }) => ({ waitlist_id: id, player_id, notes, override_reason })),
      );
      announce(t.floor.lists.joined(name, chosen.map(({ game }) => game).join(', ')), undo);
    });

  return (
    <FormDialog
      title={t.floor.lists.join}
      submit={t.floor.lists.join}
      onSubmit={player && chosen.length > 0 ? () => join(player) : null}
      onClose={onClose}
    >
      <ChoosePlayer label={t.players.player} value={player} onChange={setPlayer} />
      <div className="pair ticks" role="group" aria-label={t.floor.lists.title}>
        {waitlists.map(({ id, game }) => (
          <CheckField
            key={id}
            label={game}
            value={ticked.includes(id)}
            onChange={(on) =>
              setTicked(on ? [...ticked, id] : ticked.filter((held) => held !== id))
            }
          />
        ))}
      </div>
      <TextField label={t.floor.notes} maxLength={200} value={notes} onChange={setNotes} />
    </FormDialog>
  );
}

export function JoinButton() {
  const t = useText();
  const may = useMay();
  const { waitlists } = useRoom();
  if (!may.write || waitlists.length === 0) return null;
  const only = waitlists.length === 1 ? waitlists[0]?.id : undefined;
  return (
    <DialogButton look="primary" dialog={(close) => <JoinDialog first={only} onClose={close} />}>
      {t.floor.lists.join}
    </DialogButton>
  );
}
