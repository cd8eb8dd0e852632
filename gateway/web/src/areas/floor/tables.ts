import type { cash } from '@api';

export const pathOf = (tableId: string) => `/floor/tables/${tableId}`;

export const placeOf = ({ table_id, seat_number }: cash.SeatView) => ({
  table_id,
  seat: seat_number,
});

/** The tables that a must-move table feeds, nearest first. */
export function chainOf(table: cash.TableView, tables: cash.TableView[]): cash.TableView[] {
  const next = table.status !== 'closed' && tables.find(({ id }) => id === table.must_move_for);
  return next ? [next, ...chainOf(next, tables)] : [];
}

/** Whether a player can take a seat: it is empty, or it is held for them or for nobody. */
export function isOpenTo(seat: cash.SeatView, playerId: string | null): boolean {
  return seat.session_id === null && (seat.player_id === null || seat.player_id === playerId);
}

/** The buy-ins to offer at one tap: multiples of the least, and the most. */
export function usualBuyIns(
  terms: Pick<cash.TableView, 'min_buyin' | 'max_buyin' | 'big_blind'>,
): number[] {
  const most = terms.max_buyin ?? Infinity;
  const step = (terms.min_buyin ?? 0) || 50 * (terms.big_blind ?? 0);
  const amounts = [step, 2 * step, 3 * step].filter((amount) => amount > 0 && amount < most);
  return terms.max_buyin === null ? amounts : [...amounts, most];
}
