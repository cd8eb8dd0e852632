import type { cash } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { Action } from '../Actions';
import type { Person } from '../ChoosePlayer';
import { useRoom } from '../Room';
import { placeOf } from '../tables';
import type { Payment } from './AmountForm';
import { BuyInPad } from './BuyInPad';
import { underHouseRules } from './houseRules';
import { transfer } from './transfer';

interface Props {
  table: cash.TableView;
  seat: cash.SeatView;
  player: Person;
  onDone: () => void;
}

/** The tap that puts a player in a seat. Someone who is playing brings their session along. */
export function SitPad({ table, seat, player, onDone }: Props) {
  const t = useText();
  const format = useFormat();
  const room = useRoom();
  const where = t.floor.place(table.table_number, seat.seat_number);
  const from = room.tables
    .flatMap((other) => other.seats.map((taken) => ({ ...taken, number: other.table_number })))
    .find((taken) => taken.session_id !== null && taken.player_id === player.id);

  const sit = (done: string, payment?: Payment) =>
    underHouseRules((override_reason) =>
      act(
        'POST /api/v1/cash/tables/{table_id}/seats/{seat}/sit',
        {
          ...placeOf(seat),
          player_id: player.id,
          buyin: payment?.amount,
          tender: payment?.tender,
          override_reason,
        },
        done,
      ),
    );

  if (from) {
    const moved = t.floor.seats.moved(player.name, where);
    const move = () => (seat.player_id === player.id ? sit(moved) : transfer(from, seat, moved));
    return (
      <Action look="primary" icon="arrow" does={move}>
        {t.floor.seats.moveFrom(from.number, from.seat_number)}
      </Action>
    );
  }
  if (!room.track_money) {
    return (
      <Action look="primary" does={() => sit(t.floor.seats.sat(player.name, where))}>
        {t.floor.seats.sit}
      </Action>
    );
  }
  return (
    <BuyInPad
      table={table}
      buyerId={player.id}
      submit={t.floor.seats.sit}
      onBuy={(payment) =>
        sit(t.floor.seats.satFor(player.name, where, format.money(payment.amount)), payment)
      }
      onDone={onDone}
    />
  );
}
