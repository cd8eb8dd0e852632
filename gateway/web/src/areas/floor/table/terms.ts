import type { cash } from '@api';
import type { Person } from '../ChoosePlayer';

/** What a table deals, as its dialogs hold it. An id of `none` is the API's word for no choice. */
export interface Terms {
  game_type_id: string;
  stakes: string;
  small_blind: number | null;
  big_blind: number | null;
  straddle: boolean;
  min_buyin: number | null;
  max_buyin: number | null;
  max_players: number | null;
  /** Empty for the venue's default. */
  rake_id: string;
  must_move_for: string;
  dealer: Person | null;
}

export type Change = (changed: Partial<Terms>) => void;

/** The game a table deals or last dealt. Its dealer and its main game last only while it runs. */
export function termsOf(table: cash.TableView): Terms {
  const { small_blind, big_blind, straddle, min_buyin, max_buyin, max_players } = table;
  const { dealer_id, dealer_name, must_move_for } = table;
  const isRunning = table.status !== 'closed';
  return {
    game_type_id: table.game_type_id ?? '',
    stakes: table.stakes ?? '',
    small_blind,
    big_blind,
    straddle,
    min_buyin,
    max_buyin,
    max_players,
    rake_id: table.rake_id ?? (table.game ? 'none' : ''),
    must_move_for: isRunning && must_move_for ? must_move_for : 'none',
    dealer: isRunning && dealer_id ? { id: dealer_id, name: dealer_name ?? '' } : null,
  };
}
