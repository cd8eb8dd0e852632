import type { tournament } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { MoneyField } from '../../../ui/MoneyField';
import { Notice } from '../../../ui/Notice';
import { sum } from './ladder';

/** By player. Null is a field that holds no amount. */
export type Amounts = Partial<Record<string, number | null>>;

interface Props {
  players: tournament.EntrantView[];
  /** What the shares must come to. */
  total: number;
  amounts: Amounts;
  onChange: (amounts: Amounts) => void;
}

export function CustomShares({ players, total, amounts, onChange }: Props) {
  const t = useText().direction.deal;
  const { money } = useFormat();
  const rest = total - sum(players.map(({ player_id }) => amounts[player_id] ?? 0));
  return (
    <>
      <div className="fields">
        {players.map(({ player_id, name }) => (
          <MoneyField
            key={player_id}
            label={name}
            initial={amounts[player_id] ?? null}
            onChange={(amount) => onChange({ ...amounts, [player_id]: amount })}
          />
        ))}
      </div>
      {rest === 0 ? (
        <Notice tone="good">{t.addsUp(money(total))}</Notice>
      ) : (
        <Notice tone="warning">{(rest > 0 ? t.toShare : t.tooMuch)(money(Math.abs(rest)))}</Notice>
      )}
    </>
  );
}
