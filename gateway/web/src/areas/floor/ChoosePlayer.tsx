import { send } from '../../api/send';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { PlayerPicker } from '../players/PlayerPicker';

export interface Person {
  id: string;
  name: string;
}

interface Props {
  label: string;
  value: Person | null;
  onChange: (person: Person | null) => void;
}

/** Picks a person by name, and registers one who is new. */
export function ChoosePlayer({ label, value, onChange }: Props) {
  const t = useText();
  const register = async (name: string) => onChange(await send('POST /api/v1/players', { name }));

  if (!value) return <PlayerPicker label={label} onPick={onChange} onNew={register} />;
  return (
    <div className="field">
      <span>{label}</span>
      <div className="spread">
        <strong>{value.name}</strong>
        <Button
          look="quiet"
          icon="close"
          label={t.floor.unpick(value.name)}
          onPress={() => onChange(null)}
        />
      </div>
    </div>
  );
}
