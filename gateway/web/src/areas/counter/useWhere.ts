import type { counter } from '@api';
import { useText } from '../../text';
import { facts } from '../offers/words';
import { useCounterWords } from './words';

/** Says where an order goes, or whose a tab is. */
export function useWhere() {
  const t = useText();
  const words = useCounterWords();
  return ({ table, seat, player_name }: counter.Whereabouts) =>
    facts(table && t.hall.named(table), seat !== null && words.orders.seat(seat), player_name) ||
    words.taking.kinds.away;
}
