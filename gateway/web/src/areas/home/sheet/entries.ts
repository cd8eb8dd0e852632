// Buy-ins and credits are changed through twin routes. These pick the right one.
import type { home } from '@api';
import { batched } from '../../../api/routes';
import { send } from '../../../api/send';
import { table } from '../parties';

type Entry = Pick<home.Movement, 'session_id' | 'player_id' | 'from_player_id' | 'amount'>;

const routes = {
  buy_in: {
    correct: 'PATCH /api/sessions/{session_id}/buy-ins/{entry_id}',
    void: 'DELETE /api/sessions/{session_id}/buy-ins/{entry_id}',
  },
  credit: {
    correct: 'PATCH /api/sessions/{session_id}/credits/{entry_id}',
    void: 'DELETE /api/sessions/{session_id}/credits/{entry_id}',
  },
} as const;

/** Records chips taken from the bank or, given a lender, on loan. */
export function recordEntry({ session_id, player_id, from_player_id, amount }: Entry) {
  if (from_player_id === null) {
    return send('POST /api/sessions/{session_id}/buy-ins', { session_id, player_id, amount });
  }
  return send('POST /api/sessions/{session_id}/credits', {
    session_id,
    from_player_id,
    to_player_id: player_id,
    amount,
  });
}

export function correctEntry({ kind, session_id, id }: home.Movement, amount: number) {
  return send(routes[kind].correct, { session_id, entry_id: id, amount });
}

export function voidEntry({ kind, session_id, id }: home.Movement) {
  return send(routes[kind].void, { session_id, entry_id: id });
}

/** Records a buy-in with the cash handed over for it, both or neither. Resolves to their undo. */
export async function buyInForCash(buyIn: home.BuyIn) {
  const { session_id, player_id, amount } = buyIn;
  const cash = { session_id, from: player_id, to: table, amount };
  const { results } = await send('POST /api/v1/batch', {
    commands: [
      batched('POST /api/sessions/{session_id}/buy-ins', buyIn),
      batched('POST /api/sessions/{session_id}/settlement/payments', cash),
    ],
  });

  const [entry, payment] = results as [home.Movement, home.Payment];
  const commands = [
    batched('DELETE /api/sessions/{session_id}/settlement/payments/{payment_id}', {
      session_id,
      payment_id: payment.id,
    }),
    batched(routes.buy_in.void, { session_id, entry_id: entry.id }),
  ];
  return () => send('POST /api/v1/batch', { commands });
}
