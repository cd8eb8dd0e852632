import type { lobby } from '@api';
import { useFormat } from '../../format';

/** Writes the least and the most that can be brought to any of some tables. */
export function useBuyInRange() {
  const { brief } = useFormat();
  return (tables: lobby.PublicTable[]): string => {
    if (tables.length === 0) return '';
    const least = Math.min(...tables.map(({ min_buyin }) => min_buyin));
    const most = Math.max(...tables.map(({ max_buyin }) => max_buyin ?? Infinity));
    if (most === least) return brief(least);
    return most === Infinity ? `${brief(least)}+` : `${brief(least)} – ${brief(most)}`;
  };
}
