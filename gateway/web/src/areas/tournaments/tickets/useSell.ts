import type { RequestOf } from '../../../api/routes';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { lastSold } from '../Aftermath';
import { dotted, useWords } from '../entrants';

type Sale = `POST /api/v1/tournaments/{tournament_id}/${'entries' | 'rebuys' | 'addons'}`;

/** Sells a ticket, says so in a toast with Undo, and leaves its receipt at hand. */
export function useSell() {
  const { kinds } = useText().tournaments.tickets;
  const { money } = useFormat();
  const write = useWords();
  return async (route: Sale, request: RequestOf<Sale>) => {
    const { id } = await act(route, request, ({ name, kind, amount, seat }) =>
      dotted(name, `${kinds[kind]} ${money(amount)}`, write.seat(seat)),
    );
    lastSold.set(id);
  };
}
