import { useRead } from '../../api/read';
import { useText } from '../../text';
import { SelectField } from '../../ui/fields';
import { Loaded } from '../../ui/Loaded';
import { MoneyField } from '../../ui/MoneyField';

export function GameTypeField(props: { value: string; onChange: (id: string) => void }) {
  const t = useText();
  return (
    <Loaded reading={useRead('GET /api/v1/cash/game-types', {})}>
      {({ game_types }) => (
        <SelectField
          label={t.floor.terms.game}
          options={[
            ['', t.floor.terms.chooseGame],
            ...game_types
              .filter(({ id, is_active }) => is_active || id === props.value)
              .map(({ id, name }) => [id, name] as const),
          ]}
          {...props}
        />
      )}
    </Loaded>
  );
}

export type Amount = 'small_blind' | 'big_blind' | 'min_buyin' | 'max_buyin';

interface AmountsProps<K extends Amount> {
  names: K[];
  initial: Record<K, number | null>;
  onChange: (changed: Partial<Record<K, number | null>>) => void;
}

/** A game's blinds or its buy-in range, side by side. */
export function AmountFields<K extends Amount>({ names, initial, onChange }: AmountsProps<K>) {
  const t = useText();
  return (
    <div className="pair">
      {names.map((name) => (
        <MoneyField
          key={name}
          label={t.floor.terms[name]}
          initial={initial[name]}
          onChange={(amount) => onChange({ [name]: amount } as Record<K, number | null>)}
        />
      ))}
    </div>
  );
}
