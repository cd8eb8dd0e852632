import type { cash, lobby } from '@api';
import type { ReactNode } from 'react';
import { send } from '../../api/send';
import { useText } from '../../text';
import { Elapsed } from '../../ui/clocks';
import { DialogButton } from '../../ui/DialogButton';
import { Figures, Money } from '../../ui/figures';
import { FormDialog } from '../../ui/Form';
import { Card } from '../../ui/layout';
import { SeatChange } from './SeatChange';

function LeaveTable({ hasChips }: { hasChips: boolean }) {
  const t = useText().lobby.seat;
  return (
    <DialogButton
      look="danger"
      dialog={(close) => (
        <FormDialog
          title={t.leave}
          submit={t.giveUp}
          onSubmit={() => send('POST /api/v1/me/cash/leave', {})}
          onClose={close}
        >
          <p>
            {t.leaveHint} {hasChips && t.cashOutHint}
          </p>
        </FormDialog>
      )}
    >
      {t.leave}
    </DialogButton>
  );
}

interface Props {
  night: lobby.MyNight;
  session: cash.SessionView;
  tables: lobby.PublicTable[];
}

export function MySeat({ night, session, tables }: Props) {
  const t = useText().lobby;
  const figures: [string, ReactNode][] = [
    [t.seat.table, session.table_number],
    [t.seat.seat, session.seat_number],
    [t.seat.time, <Elapsed since={session.started_at} />],
  ];
  if (night.track_money) figures.push([t.seat.totalIn, <Money amount={session.buyin_total} />]);

  return (
    <Card title={t.seat.title} actions={<strong>{session.game}</strong>}>
      <div className="my-figures">
        <Figures figures={figures} />
      </div>
      <div className="spread wraps">
        <SeatChange request={night.seat_change} session={session} tables={tables} />
        <LeaveTable hasChips={night.track_money} />
      </div>
    </Card>
  );
}
