// Sets up a tournament through the API. Amounts are minor units, and players are known by name.
import type { tournament } from '@api';
import assert from 'node:assert/strict';
import { playerNamed } from './room';
import type { Server } from './server';

const firstNames = 'Ana Bo Cy Di Ed Flo Gus Hal Ida Jo Kit Lu Max Ned Oz Pia Quin Ray'.split(' ');

/** Ana, Bo, Cy, Di, Ed and so on, and then `Player 19`. */
export const namesFor = (players: number) =>
  Array.from({ length: players }, (_, index) => firstNames[index] ?? `Player ${index + 1}`);

/** One tournament in a server's books. */
export class Tournament {
  readonly path: string;
  /** To spread into a request. */
  readonly key: { tournament_id: string };

  constructor(
    private readonly server: Server,
    readonly id: string,
  ) {
    this.path = `/tournaments/${id}`;
    this.key = { tournament_id: id };
  }

  view() {
    return this.server.api('GET /api/v1/tournaments/{tournament_id}', this.key);
  }

  async player(name: string): Promise<tournament.EntrantView> {
    const found = (await this.view()).players.find((player) => player.name === name);
    assert.ok(found, `${name} has not entered`);
    return found;
  }

  async enter(name: string, seat?: tournament.Seat) {
    return this.server.api('POST /api/v1/tournaments/{tournament_id}/entries', {
      ...this.key,
      player_id: await playerNamed(this.server, name),
      seat,
    });
  }

  start() {
    return this.server.api('POST /api/v1/tournaments/{tournament_id}/start', this.key);
  }

  async bust(name: string, ...hitmen: string[]) {
    const idOf = (player: string) => playerNamed(this.server, player);
    return this.server.api('POST /api/v1/tournaments/{tournament_id}/busts', {
      ...this.key,
      players: [{ player_id: await idOf(name), hitmen: await Promise.all(hitmen.map(idOf)) }],
    });
  }
}

/**
 * "Friday", not yet started: €50 + €5 for 10,000 chips at tables of six, unless told. The players
 * are dealt round the tables in turn, so with two Ana has table 1, seat 1 and Bo table 2, seat 1.
 */
export async function addTournament(
  server: Server,
  players: number,
  setup: Partial<tournament.AddTournament> = {},
): Promise<Tournament> {
  const added = await server.api('POST /api/v1/tournaments', {
    name: 'Friday',
    ...(!setup.pricing && { buy_in: 5000, fee: 500 }),
    ...(!setup.chips && { starting_chips: 10_000 }),
    ...(!setup.play && { table_size: 6 }),
    ...setup,
  });
  const made = new Tournament(server, added.id);
  const seated = Math.min(players, added.setup.max_seats ?? players);
  const tables: number[] = [];
  while (tables.length * added.setup.play.table_size < seated) {
    const opened = await server.api('POST /api/v1/tournaments/{tournament_id}/tables', made.key);
    tables.push(opened.table_number);
  }
  for (const [index, name] of namesFor(players).entries()) {
    const table_number = tables[index % tables.length] ?? 0;
    const seat = Math.floor(index / tables.length) + 1;
    await made.enter(name, index < seated ? { table_number, seat } : undefined);
  }
  return made;
}

/** As `addTournament`, with the clock running. */
export async function startTournament(...setup: Parameters<typeof addTournament>) {
  const made = await addTournament(...setup);
  await made.start();
  return made;
}
