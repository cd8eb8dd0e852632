import type { cash } from '@api';
import { useText } from '../../../text';
import { Countdown } from '../../../ui/clocks';

/** Why a seat is held, and for how much longer. */
export function HoldStatus({ hold }: { hold: cash.HoldView }) {
  const t = useText();
  return (
    <span className="hold-status">
      {hold.on_my_way ? t.floor.holds.onTheWay : t.floor.holds.kinds[hold.kind]}{' '}
      {hold.until && <Countdown until={hold.until} />}
    </span>
  );
}
