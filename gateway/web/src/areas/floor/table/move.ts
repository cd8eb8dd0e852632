import type { cash } from '@api';
import { useSearchParams } from 'wouter';
import { useRoom } from '../Room';
import { pathOf } from '../tables';

// The player being moved is kept in the address, so that the second tap can be at another table.

export const pathToMove = (from: cash.SeatView, tableId = from.table_id) =>
  `${pathOf(tableId)}?move=${from.session_id ?? ''}`;

/** The seat of the player who is being moved, if anyone is, and the way to stop. */
export function useMove() {
  const [search, setSearch] = useSearchParams();
  const seats = useRoom().tables.flatMap((table) => table.seats);
  const session = search.get('move');
  return {
    from: session ? seats.find((seat) => seat.session_id === session) : undefined,
    end: () => setSearch({}, { replace: true }),
  };
}
