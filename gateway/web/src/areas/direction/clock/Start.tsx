import type { tournament } from '@api';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { Button } from '../../../ui/Button';
import { announce } from '../../../ui/toasts';

const route = 'POST /api/v1/tournaments/{tournament_id}/start';

/** Starts the first day, or the one after bagging. Only the first can be undone. */
export function Start({ tournament: { id, status } }: { tournament: tournament.TournamentView }) {
  const t = useText().direction.clock;
  const request = { tournament_id: id };
  const isBagged = status === 'bagged';

  async function unbag() {
    await send(route, request);
    announce(t.unbagged);
  }

  return (
    <div className="clock-lead">
      <Button look="primary" onPress={isBagged ? unbag : () => act(route, request, t.started)}>
        {isBagged ? t.unbag : t.start}
      </Button>
    </div>
  );
}
