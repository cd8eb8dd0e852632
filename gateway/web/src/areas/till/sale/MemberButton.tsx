import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { DialogButton } from '../../../ui/DialogButton';
import { complain } from '../../../ui/toasts';
import { PlayerPicker } from '../../players/PlayerPicker';

export interface Member {
  id: string;
  name: string;
}

interface Props {
  name: string | null | undefined;
  onChange: (member: Member | null) => unknown;
}

/** Shows whose bill it is, and changes that. */
export function MemberButton({ name, onChange }: Props) {
  const { terms } = useText().till;

  function dialog(close: () => void) {
    function choose(member: Member | null) {
      close();
      void Promise.resolve(onChange(member)).catch(complain);
    }
    return (
      <Dialog title={terms.member} onClose={close}>
        <PlayerPicker label={terms.member} onPick={choose} />
        {name && <Button onPress={() => choose(null)}>{terms.noMember}</Button>}
      </Dialog>
    );
  }

  return (
    <DialogButton icon="people" dialog={dialog}>
      {name ?? terms.member}
    </DialogButton>
  );
}
