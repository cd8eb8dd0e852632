import type { Details, gateway } from '@api';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { ChoiceField } from '../../ui/fields';

interface Props {
  /** The file's first amount, read each way. */
  first: Details;
  unit: gateway.PokerNowOptions['unit'];
  onChange: (unit: gateway.FileUnit) => void;
}

export function UnitChoice({ first, unit, onChange }: Props) {
  const t = useText();
  const format = useFormat();
  const readings = [
    { unit: 'cents', amount: first.as_cents },
    { unit: 'whole', amount: first.as_whole },
  ] as const;
  // 12.50 cannot be cents. When neither reading fits, picking one gets the cell named.
  const fitting = readings.filter(({ amount }) => amount !== null);

  return (
    <ChoiceField
      label={t.imports.unit}
      value={unit ?? undefined}
      options={(fitting.length > 0 ? fitting : readings).map(({ unit, amount }) => [
        unit,
        t.imports.units[unit] + (amount === null ? '' : `: ${format.money(amount)}`),
      ])}
      onChange={onChange}
    />
  );
}
