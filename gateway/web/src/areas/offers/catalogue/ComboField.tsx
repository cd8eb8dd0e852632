import type { offers } from '@api';
import { useText } from '../../../text';
import { SelectField } from '../../../ui/fields';
import { useCounterWords } from '../../counter/words';
import type { Bound } from '../../formats/fields/bindTo';
import { Stepper } from '../../till/Stepper';
import { Part } from './Part';

const mostParts = 20;

interface Props extends Bound<offers.Component[]> {
  itemId: string | undefined;
  others: offers.Item[];
}

const holds = (parts: offers.Component[], id: string | undefined) =>
  parts.some(({ item_id }) => item_id === id);

/** The items that a combo is made of. One that is stepped down to none is taken out. */
export function ComboField({ itemId, others, value: parts, onChange }: Props) {
  const t = useText();
  const words = useCounterWords().editor;
  const within = others.find(({ components }) => holds(components, itemId));
  const candidates = others.filter(
    ({ id, is_active, components }) => is_active && components.length === 0 && !holds(parts, id),
  );
  const nameOf = ({ item_id }: offers.Component) =>
    others.find(({ id }) => id === item_id)?.name ?? t.common.unknown;

  function setQuantity(part: offers.Component, quantity: number) {
    const changed = parts.map((held) => (held === part ? { ...held, quantity } : held));
    onChange(changed.filter((held) => held.quantity > 0));
  }

  return (
    <Part title={words.combo}>
      <p className="muted">{within ? words.isPart(within.name) : words.comboHint}</p>
      {parts.map((part) => (
        <div key={part.item_id} className="spread">
          <strong>{nameOf(part)}</strong>
          <Stepper
            name={nameOf(part)}
            value={part.quantity}
            max={100}
            onChange={(quantity) => setQuantity(part, quantity)}
          />
        </div>
      ))}
      {!within && candidates.length > 0 && parts.length < mostParts && (
        <SelectField
          label={words.addPart}
          options={[['', ''], ...candidates.map(({ id, name }) => [id, name] as const)]}
          value=""
          onChange={(item_id) => onChange([...parts, { item_id, quantity: 1 }])}
        />
      )}
    </Part>
  );
}
