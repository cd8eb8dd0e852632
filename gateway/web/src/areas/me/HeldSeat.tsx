import type { cash, lobby } from '@api';
import { useText } from '../../text';
import { Countdown } from '../../ui/clocks';
import { Card } from '../../ui/layout';
import { calledEntry } from './night';
import { PassButton } from './Summons';

/** A seat that waits for the player to walk over: after "on my way", or by a must-move. */
export function HeldSeat({ night, hold }: { night: lobby.MyNight; hold: cash.HoldView }) {
  const t = useText().lobby;
  const mustMove = hold.kind === 'must_move';
  const entry = calledEntry(night);
  return (
    <div className="held-seat" aria-live="polite">
      <Card title={mustMove ? t.held.mustMove : t.held.title}>
        <p className="spread">
          <strong>{t.place(hold.table_number, hold.seat)}</strong>
          {hold.until && <Countdown until={hold.until} />}
        </p>
        <p>
          {hold.game}. {mustMove ? t.held.mustMoveHint : t.held.hint}
        </p>
        {entry && <PassButton entry={entry} />}
      </Card>
    </div>
  );
}
