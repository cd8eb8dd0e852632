import type { tournament } from '@api';
import { useState } from 'react';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { MovesDialog } from './MovesDialog';

/** Breaks a table or redraws every seat, and then shows in `dialog` who moves where. */
export function useDraws(tournament_id: string) {
  const t = useText().direction.tables;
  const [drawn, setDrawn] = useState<tournament.Moves | null>(null);
  const show = (reply: tournament.Moves) => setDrawn(reply.moves.length > 0 ? reply : null);

  return {
    breakTable: (table_number: number) =>
      act(
        'POST /api/v1/tournaments/{tournament_id}/tables/{table_number}/break',
        { tournament_id, table_number },
        t.broken(table_number),
      ).then(show),
    redraw: () =>
      act('POST /api/v1/tournaments/{tournament_id}/redraw', { tournament_id }, t.redrawn).then(
        show,
      ),
    dialog: drawn && <MovesDialog {...drawn} onClose={() => setDrawn(null)} />,
  };
}

export type Draws = ReturnType<typeof useDraws>;
