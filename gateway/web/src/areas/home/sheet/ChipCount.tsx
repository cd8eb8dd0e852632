import type { home } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Figures } from '../../../ui/figures';
import { Notice } from '../../../ui/Notice';

/** Warns when the chips counted are not the chips taken. */
export function DifferenceNotice({ difference }: { difference: number | null }) {
  const t = useText();
  const format = useFormat();
  if (!difference) return null;
  const tell = difference > 0 ? t.sheet.chipsOver : t.sheet.chipsShort;
  return <Notice tone="warning">{tell(format.money(Math.abs(difference)))}</Notice>;
}

export function ChipCount({ game }: { game: home.GameView }) {
  const t = useText();
  const format = useFormat();
  return (
    <>
      <Figures
        figures={[
          [t.sheet.taken, format.money(game.chips_taken)],
          [t.sheet.counted, format.money(game.chips_counted)],
          game.chip_difference === null
            ? [t.sheet.inPlay, format.money(game.chips_taken - game.chips_counted)]
            : [t.sheet.difference, format.signed(game.chip_difference)],
        ]}
      />
      <DifferenceNotice difference={game.chip_difference} />
    </>
  );
}
