import type { home } from '@api';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import { announce } from '../../../ui/toasts';
import { BuyInDialog } from './BuyInDialog';
import { CashOutDialog } from './CashOutDialog';

export function SeatButtons({ game, seat }: { game: home.GameView; seat: home.SeatView }) {
  const t = useText();
  const who = { session_id: game.id, player_id: seat.id };

  async function undoCashOut(chips: number) {
    await send('DELETE /api/sessions/{session_id}/cash-outs/{player_id}', who);
    announce(t.sheet.backIn(seat.name), () =>
      send('POST /api/sessions/{session_id}/cash-outs', { ...who, chips }),
    );
  }

  async function remove() {
    await send('DELETE /api/sessions/{session_id}/players/{player_id}', who);
    announce(t.sheet.removed(seat.name), () =>
      send('POST /api/sessions/{session_id}/players', who),
    );
  }

  const { chips } = seat;
  if (chips !== null) {
    return (
      <Button look="quiet" icon="undo" onPress={() => undoCashOut(chips)}>
        {t.sheet.undoCashOut}
      </Button>
    );
  }
  return (
    <>
      <DialogButton dialog={(close) => <BuyInDialog game={game} seat={seat} onClose={close} />}>
        {t.sheet.buyIn}
      </DialogButton>
      {seat.removable ? (
        <Button onPress={remove}>{t.common.remove}</Button>
      ) : (
        <DialogButton dialog={(close) => <CashOutDialog game={game} seat={seat} onClose={close} />}>
          {t.sheet.cashOut}
        </DialogButton>
      )}
    </>
  );
}
