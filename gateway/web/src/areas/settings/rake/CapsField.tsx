import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { MoneyField } from '../../../ui/MoneyField';
import { NumberField } from '../../../ui/NumberField';
import type { CapDraft } from './draft';

/** One for each number of players from 2 to 12. */
const mostCaps = 11;

interface Props {
  value: CapDraft[];
  onChange: (caps: CapDraft[]) => void;
}

/** Lower caps for hands with few players dealt in. */
export function CapsField({ value: caps, onChange }: Props) {
  const t = useText();
  const { fields, addCap } = t.settings.rake;
  const change = (key: number, part: Partial<CapDraft>) =>
    onChange(caps.map((cap) => (cap.key === key ? { ...cap, ...part } : cap)));
  const add = () =>
    onChange([...caps, { key: (caps.at(-1)?.key ?? 0) + 1, players: null, cap: null }]);

  return (
    <>
      {caps.map(({ key, players, cap }) => (
        <div key={key} className="pair">
          <NumberField
            label={fields.capPlayers}
            min={2}
            max={12}
            value={players}
            onChange={(players) => change(key, { players })}
          />
          <MoneyField
            label={fields.lowerCap}
            initial={cap}
            onChange={(cap) => change(key, { cap })}
          />
          <Button
            look="quiet"
            icon="close"
            label={t.common.remove}
            onPress={() => onChange(caps.filter((other) => other.key !== key))}
          />
        </div>
      ))}
      {caps.length < mostCaps && (
        <Button icon="plus" onPress={add}>
          {addCap}
        </Button>
      )}
    </>
  );
}
