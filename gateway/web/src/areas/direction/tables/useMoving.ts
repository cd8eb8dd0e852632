import type { tournament } from '@api';
import { useState } from 'react';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { toast } from '../../../ui/toasts';

/** A move in two taps: one picks a player up, and the other puts them down. */
export function useMoving(tournament_id: string, players: tournament.EntrantView[]) {
  const t = useText();
  const [pickedId, setPickedId] = useState<string | null>(null);

  /** Without `to`, the seat is drawn at one of the shortest tables. */
  function move(player_id: string, to?: tournament.Seat) {
    setPickedId(null);
    const request = { tournament_id, player_id, to };
    return act('POST /api/v1/tournaments/{tournament_id}/moves', request, ({ moves }) =>
      moves
        .map(({ name, to }) => t.direction.tables.moved(name, to.table_number, to.seat))
        .join(' '),
    );
  }

  /** Picking the same player again lets them go. */
  function pick(playerId: string) {
    // The last toast lies where the picked player is about to be shown.
    toast.set(null);
    setPickedId(playerId === pickedId ? null : playerId);
  }

  // Someone who has busted meanwhile is no longer among the players, and so is let go.
  return { picked: players.find(({ player_id }) => player_id === pickedId), pick, move };
}

export type Moving = ReturnType<typeof useMoving>;
