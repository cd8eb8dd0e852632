import type { Text } from '../../text';

/** The id of the table, where it pays or is paid like a player. */
export const table = 'table';

export interface Named {
  id: string;
  name: string;
}

export type NameOf = (id: string) => string;

export function namesOf(players: Named[], t: Text): NameOf {
  const names = new Map(players.map(({ id, name }) => [id, name]));
  return (id) => (id === table ? t.settlement.table : (names.get(id) ?? t.common.unknown));
}

export const optionsOfPlayers = (players: Named[]) =>
  players.map(({ id, name }) => [id, name] as const);
