import type { tournament } from '@api';

export type Table = Pick<tournament.TableView, 'table_number' | 'seats'>;

const keyOf = ({ table_number, seat }: tournament.Seat) => `${table_number}.${seat}`;

/** The open tables with their players, by number. Those that need attention come first. */
export function tablesOf(
  { tables, advice, setup }: tournament.TournamentView,
  players: tournament.EntrantView[],
): Table[] {
  const sitting = new Map(players.map((player) => [player.seat && keyOf(player.seat), player]));
  const seats = Array.from({ length: setup.play.table_size }, (_, index) => index + 1);
  const urgent = [advice.break_table, advice.from_table, advice.to_table];
  const rank = (table: number) => (urgent.includes(table) ? urgent.indexOf(table) : urgent.length);
  return tables
    .map(({ table_number }) => table_number)
    .sort((a, b) => rank(a) - rank(b) || a - b)
    .map((table_number) => ({
      table_number,
      seats: seats.map((seat) => ({
        seat,
        player: sitting.get(keyOf({ table_number, seat })) ?? null,
      })),
    }));
}

/** Whether the other tables can take any one table's players. */
export const hasTableToSpare = ({ tables, setup }: tournament.TournamentView) =>
  tables.reduce((seated, { players }) => seated + players, 0) <=
  (tables.length - 1) * setup.play.table_size;

/** Who has another seat than they had. */
export function movesBetween(
  before: tournament.EntrantView[],
  after: tournament.EntrantView[],
): tournament.MoveView[] {
  const seats = new Map(before.map(({ player_id, seat }) => [player_id, seat]));
  return after.flatMap(({ player_id, name, seat: to }) => {
    const from = seats.get(player_id) ?? null;
    return to && (!from || keyOf(from) !== keyOf(to)) ? [{ player_id, name, from, to }] : [];
  });
}
