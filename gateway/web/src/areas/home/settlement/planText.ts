import type { home } from '@api';
import type { Format } from '../../../format';
import type { Text } from '../../../text';
import { namesOf } from '../parties';

/** The plan as a message for a group chat: plain lines that survive any app. */
export function planText(
  game: Pick<home.GameView, 'name' | 'night'>,
  { players, transfers, complete }: home.Settlement,
  t: Text,
  format: Format,
): string {
  const nameOf = namesOf(players, t);
  return [
    `${game.name} · ${format.day(game.night)}`,
    ...transfers.map(
      ({ from, to, amount }) => `${nameOf(from)} → ${nameOf(to)}: ${format.money(amount)}`,
    ),
    ...(complete ? [] : [t.settlement.provisional]),
  ].join('\n');
}
