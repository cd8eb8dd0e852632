import type { Server } from './server';

/** By player: their buy-in and, if they have cashed out, their chips. In minor units. */
export type Stakes = Record<string, [buyIn: number, chips?: number]>;

/** Plays a game through the API. Players are known again by name. Returns the game's id. */
export async function playGame(server: Server, name: string, stakes: Stakes): Promise<string> {
  const { id: session_id } = await server.api('POST /api/sessions', { name });
  for (const [name, [amount, chips]] of Object.entries(stakes)) {
    const { players } = await server.api('GET /api/v1/players', { q: name });
    const known = players.find((player) => player.name === name);
    const { id: player_id } = await server.api('POST /api/sessions/{session_id}/players', {
      session_id,
      ...(known ? { player_id: known.id } : { name }),
    });
    const who = { session_id, player_id };
    await server.api('POST /api/sessions/{session_id}/buy-ins', { ...who, amount });
    if (chips === undefined) continue;
    await server.api('POST /api/sessions/{session_id}/cash-outs', { ...who, chips });
  }
  return session_id;
}

export async function finishGame(server: Server, name: string, stakes: Stakes): Promise<string> {
  const session_id = await playGame(server, name, stakes);
  await server.api('PATCH /api/sessions/{session_id}', { session_id, status: 'ended' });
  return session_id;
}

/** The amounts of a game's buy-ins and loans as the books hold them, oldest first. */
export async function amountsOf(server: Server, session_id: string): Promise<number[]> {
  const { movements } = await server.api('GET /api/sessions/{session_id}', { session_id });
  return movements.map(({ amount }) => amount);
}
