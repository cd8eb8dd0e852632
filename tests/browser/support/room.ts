// Sets up a cash room through the API. Amounts are minor units, and players are known by name.
import type { cash, spread } from '@api';
import assert from 'node:assert/strict';
import type { Server } from './server';

export const tablet = { viewport: { width: 1180, height: 820 }, hasTouch: true };

export const setRules = (server: Server, settings: spread.ChangeSettings) =>
  server.api('PUT /api/v1/cash/settings', settings);

/** The id of the player of that name, who is registered if need be. */
export async function playerNamed(server: Server, name: string): Promise<string> {
  const { players } = await server.api('GET /api/v1/players', { q: name });
  const known = players.find((player) => player.name === name);
  return (known ?? (await server.api('POST /api/v1/players', { name }))).id;
}

export async function gameType(server: Server, shortName: string): Promise<string> {
  const { game_types } = await server.api('GET /api/v1/cash/game-types', {});
  const found = game_types.find((type) => type.short_name === shortName);
  assert.ok(found, `no game type is called ${shortName}`);
  return found.id;
}

export type OpenTable = cash.TableView & { waitlist_id: string };

/** Adds a table and opens it: six seats of NLH 1/2 for 100 to 300, unless told. */
export async function openTable(
  server: Server,
  table_number: number,
  terms: Partial<cash.OpenTable> = {},
): Promise<OpenTable> {
  const { id } = await server.api('POST /api/v1/cash/tables', { table_number });
  const table = await server.api('POST /api/v1/cash/tables/{table_id}/open', {
    table_id: id,
    game_type_id: await gameType(server, 'NLH'),
    small_blind: 100,
    big_blind: 200,
    min_buyin: 10_000,
    max_buyin: 30_000,
    max_players: 6,
    ...terms,
  });
  assert.ok(table.waitlist_id);
  return { ...table, waitlist_id: table.waitlist_id };
}

/** Seats a player, and returns their session's id. A venue that tracks no money takes `null`. */
export async function sit(
  server: Server,
  table: cash.TableView,
  seat: number,
  name: string,
  buyin: number | null = table.min_buyin,
): Promise<string> {
  const { session_id } = await server.api('POST /api/v1/cash/tables/{table_id}/seats/{seat}/sit', {
    table_id: table.id,
    seat,
    player_id: await playerNamed(server, name),
    buyin,
  });
  assert.ok(session_id);
  return session_id;
}

/** Seats players from seat 1 on, each for the least buy-in. */
export async function fill(server: Server, table: cash.TableView, ...names: string[]) {
  for (const [index, name] of names.entries()) await sit(server, table, index + 1, name);
}

export const stand = (server: Server, table: cash.TableView, seat: number, cashout?: number) =>
  server.api('POST /api/v1/cash/tables/{table_id}/seats/{seat}/stand', {
    table_id: table.id,
    seat,
    cashout,
  });

/** Puts players on a list, in order. */
export async function join(server: Server, waitlist_id: string, ...names: string[]) {
  for (const name of names) {
    const player_id = await playerNamed(server, name);
    await server.api('POST /api/v1/cash/waitlists/{waitlist_id}/join', { waitlist_id, player_id });
  }
}

/** Who the books have in each seat. A seat that is empty or only held gives `null`. */
export async function seated(server: Server, table: { id: string }): Promise<(string | null)[]> {
  const { seats } = await server.api('GET /api/v1/cash/tables/{table_id}', { table_id: table.id });
  return seats.map((seat) => (seat.session_id ? seat.name : null));
}
