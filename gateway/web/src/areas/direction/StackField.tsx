import type { tournament } from '@api';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { NumberField } from '../../ui/NumberField';
import { mostChips } from '../tournaments/entrants';

/** Chips by player. Null is a field that has been emptied. */
export type Stacks = Partial<Record<string, number | null>>;

interface Props {
  player: tournament.EntrantView;
  stacks: Stacks;
  onChange: (stacks: Stacks) => void;
}

/** A field for one player's chips, with their last count under it. */
export function StackField({ player, stacks, onChange }: Props) {
  const { direction, lobby } = useText();
  const t = direction.counts;
  const { number, time } = useFormat();
  const { player_id, name, seat, chips, counted_at } = player;
  return (
    <div>
      <NumberField
        label={name}
        min={1}
        max={mostChips}
        value={stacks[player_id] ?? null}
        onChange={(stack) => onChange({ ...stacks, [player_id]: stack })}
      />
      <small className="muted">
        {seat && `${lobby.place(seat.table_number, seat.seat)} · `}
        {counted_at ? t.last(number(chips), time(counted_at)) : t.never}
      </small>
    </div>
  );
}
