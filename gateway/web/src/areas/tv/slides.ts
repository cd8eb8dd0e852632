// A television cannot scroll, so what it shows is cut into slides that each fit.
import type { lobby } from '@api';

export const gamesPerSlide = 8;
export const columnsPerSlide = 4;
export const namesPerColumn = 10;

/** Part of a game's list. A long one runs on through several columns. */
export interface ListColumn {
  game: lobby.PublicGame;
  entries: lobby.PublicEntry[];
}

export type Slide =
  | { kind: 'games'; games: lobby.PublicGame[] }
  | { kind: 'lists'; columns: ListColumn[] }
  | { kind: 'table'; table: lobby.PublicTable };

export interface View {
  name: 'games' | 'lists' | 'table' | 'cycle';
  /** The one table to show. Without it, each takes a turn. */
  table?: number;
}

/** The view that an address's query asks for. */
export function viewOf(search: string): View {
  const query = new URLSearchParams(search);
  const name = query.get('view');
  if (name === 'table') return { name, table: Number(query.get('table')) || undefined };
  return { name: name === 'games' || name === 'lists' ? name : 'cycle' };
}

export function chunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** As few chunks as `most` allows, of about one size. */
const evenChunks = <T>(items: T[], most: number) =>
  chunks(items, Math.ceil(items.length / Math.ceil(items.length / most)) || most);

function gameSlides({ games }: lobby.Lobby): Slide[] {
  const running = games.filter(({ tables }) => tables > 0);
  const wanted = games.filter(({ tables }) => tables === 0);
  return evenChunks([...running, ...wanted], gamesPerSlide).map((games) => ({
    kind: 'games',
    games,
  }));
}

function columnsOf(game: lobby.PublicGame): ListColumn[] {
  if (game.waiting.length === 0) return [{ game, entries: [] }];
  return chunks(game.waiting, namesPerColumn).map((entries) => ({ game, entries }));
}

function listSlides({ games }: lobby.Lobby): Slide[] {
  const all = games.flatMap(columnsOf);
  // An empty list is worth a column, but not another slide.
  const shown = all.length > columnsPerSlide ? all.filter(({ entries }) => entries.length) : all;
  return evenChunks(shown, columnsPerSlide).map((columns) => ({ kind: 'lists', columns }));
}

export function slidesOf(room: lobby.Lobby, view: View): Slide[] {
  switch (view.name) {
    case 'games':
      return gameSlides(room);
    case 'lists':
      return listSlides(room);
    case 'cycle':
      return [...gameSlides(room), ...listSlides(room)];
    case 'table':
      return room.tables
        .filter(({ table_number }) => view.table === undefined || table_number === view.table)
        .map((table) => ({ kind: 'table', table }));
  }
}
