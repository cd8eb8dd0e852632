import { useState } from 'react';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { Dialog } from '../../../ui/Dialog';
import { DialogButton } from '../../../ui/DialogButton';
import { Failure } from '../../../ui/Notice';
import type { Person } from '../../floor/ChoosePlayer';
import { PlayerPicker } from '../../players/PlayerPicker';
import { shortcuts } from './shortcuts';

type OnPick = (person: Person) => unknown;

interface Props {
  title: string;
  except?: string[];
  onPick: OnPick;
  onClose: () => void;
}

/** Finds a player or registers a new one, and stays open to show a refusal. */
export function PersonDialog({ title, except, onPick, onClose }: Props) {
  const t = useText();
  const [error, setError] = useState<unknown>(null);
  const take = (person: Person | Promise<Person>) =>
    Promise.resolve(person).then(onPick).then(onClose, setError);
  return (
    <Dialog title={title} onClose={onClose}>
      <PlayerPicker
        label={t.fields.player_id}
        except={except}
        onPick={take}
        onNew={(name) => take(send('POST /api/v1/players', { name }))}
      />
      {error !== null && <Failure error={error} />}
    </Dialog>
  );
}

export function MemberButton({ onPick }: { onPick: OnPick }) {
  const { member } = useText().hall.actions;
  return (
    <DialogButton
      icon="people"
      shortcut={shortcuts.member}
      dialog={(close) => <PersonDialog title={member} onPick={onPick} onClose={close} />}
    >
      {member}
    </DialogButton>
  );
}
