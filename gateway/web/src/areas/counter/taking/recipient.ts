import type { cash, counter, hall } from '@api';
import { useLive } from '../../../api/read';

/** Whom an order is for. What its kind needs may be yet to be chosen. */
export interface Recipient {
  kind: 'away' | 'table' | 'seat' | 'member';
  table_id?: string;
  cash_table_id?: string;
  seat?: number;
  player_id?: string;
}

/** Reads `?table=ID`, `?cash_table=ID&seat=N` or `?player=ID`. */
export function recipientIn(search: string): Recipient {
  const query = new URLSearchParams(search);
  const [table_id, cash_table_id, player_id] = ['table', 'cash_table', 'player'].map((name) =>
    query.get(name),
  );
  if (table_id) return { kind: 'table', table_id };
  if (cash_table_id) return { kind: 'seat', cash_table_id, seat: Number(query.get('seat')) };
  return player_id ? { kind: 'member', player_id } : { kind: 'away' };
}

/** The screen whose Order button names such a recipient. */
export function originOf({ table_id, cash_table_id }: Recipient): string | undefined {
  if (table_id) return '/hall';
  return cash_table_id && `/floor/tables/${cash_table_id}`;
}

export interface Places {
  timed: hall.TableView[];
  poker: cash.TableView[];
}

export function usePlaces(): Places {
  return {
    timed: useLive('GET /api/v1/hall/tables', {}).data?.tables ?? [],
    poker: useLive('GET /api/v1/cash/tables', {}).data?.tables ?? [],
  };
}

export const inPlay = ({ timed }: Places) => timed.filter(({ session }) => session);

export const takenSeats = (table?: cash.TableView) =>
  table?.seats.filter(({ session_id }) => session_id) ?? [];

/** The recipient as an order names it. Null until it is chosen, and once it has left. */
export function addressOf(
  { kind, table_id, cash_table_id, seat, player_id }: Recipient,
  places: Places,
): Omit<counter.PlaceOrder, 'lines'> | null {
  switch (kind) {
    case 'away':
      return {};
    case 'table':
      return inPlay(places).some(({ id }) => id === table_id) ? { table_id } : null;
    case 'seat': {
      const seats = takenSeats(places.poker.find(({ id }) => id === cash_table_id));
      return seats.some(({ seat_number }) => seat_number === seat) ? { cash_table_id, seat } : null;
    }
    case 'member':
      return player_id ? { player_id } : null;
  }
}
