import type { cash } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { ActionsDialog } from '../Actions';
import type { Payment } from './AmountForm';
import { BuyInPad } from './BuyInPad';
import { underHouseRules } from './houseRules';

export type TopUp = Exclude<cash.BuyInType, 'buyin'>;

interface Props {
  table: cash.TableView;
  sessionId: string;
  name: string;
  type: TopUp;
  onClose: () => void;
}

export function TopUpDialog({ table, sessionId, name, type, onClose }: Props) {
  const t = useText();
  const format = useFormat();
  const buy = (payment: Payment) =>
    underHouseRules((override_reason) =>
      act(
        'POST /api/v1/cash/sessions/{session_id}/buyin',
        { session_id: sessionId, type, ...payment, override_reason },
        t.floor.money.bought(name, format.money(payment.amount)),
      ),
    );
  return (
    <ActionsDialog title={name} caption={t.floor.money.types[type]} onClose={onClose}>
      <BuyInPad
        table={table}
        buyerId={table.seats.find((seat) => seat.session_id === sessionId)?.player_id}
        submit={t.floor.money.types[type]}
        onBuy={buy}
        onDone={onClose}
      />
    </ActionsDialog>
  );
}
