import type { spread } from '@api';
import type { Format } from '../../../format';
import type { Text } from '../../../text';

/** Whether the house takes its part from pots, which can then feed a jackpot. */
export const takesFromPots = (type: spread.RakeType) => type === 'percentage' || type === 'flat';

/** A structure's terms in plain words, a phrase each. */
export function termsOf(rake: spread.RakeStructure, t: Text, format: Format): string[] {
  const { terms, types } = t.settings.rake;
  const money = format.brief;
  const rounded = rake.round_to_nearest ? terms.toNearest : terms.downTo;
  return [
    rake.type === 'none' && types.none,
    rake.percentage !== null && terms.percentage(format.percent(rake.percentage)),
    rake.flat_amount !== null && terms.flat(money(rake.flat_amount)),
    rake.time_amount !== null && terms.time(money(rake.time_amount), rake.time_interval ?? 0),
    rake.cap !== null && terms.cap(money(rake.cap)),
    ...rake.caps.map(({ cap, players }) => terms.capFor(money(cap), players)),
    rake.chip !== null && rounded(money(rake.chip)),
    takesFromPots(rake.type) && rake.no_flop_no_drop && terms.noFlopNoDrop,
    rake.jackpot_drop > 0 &&
      (rake.jackpot_min_pot > 0
        ? terms.jackpotFrom(money(rake.jackpot_drop), money(rake.jackpot_min_pot))
        : terms.jackpot(money(rake.jackpot_drop))),
  ].filter((phrase) => phrase !== false);
}
