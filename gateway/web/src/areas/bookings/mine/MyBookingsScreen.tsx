import type { booking } from '@api';
import type { ReactNode } from 'react';
import { useRead } from '../../../api/read';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { FormDialog } from '../../../ui/Form';
import { Card, Page } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { Empty, Notice } from '../../../ui/Notice';
import { announce } from '../../../ui/toasts';
import { StatusBadge } from '../StatusBadge';
import { useWords } from '../words';
import { MyBookingForm } from './MyBookingForm';

function Row({ booking, children }: { booking: booking.MyBooking; children: ReactNode }) {
  const t = useText();
  const w = useWords();
  const { time, moment } = useFormat();
  return (
    <li className="item">
      <div>
        <strong>{`${moment(booking.starts_at)}–${time(booking.ends_at)}`}</strong>
        <p className="muted">
          {t.hall.named(booking.table)}
          {booking.status === 'booked' && ` · ${w.keptUntil} ${time(booking.lapses_at)}`}
        </p>
      </div>
      {children}
    </li>
  );
}

/** A member has no undo, and the time may be gone by the next tap. So this one asks first. */
function CancelButton({ booking }: { booking: booking.MyBooking }) {
  const w = useWords();
  async function cancel() {
    await send('POST /api/v1/me/bookings/{booking_id}/cancel', { booking_id: booking.id });
    announce(w.cancelled);
  }
  const confirm = (close: () => void) => (
    <FormDialog title={w.cancel} submit={w.cancel} onSubmit={cancel} onClose={close}>
      <p>{w.mine.cancelling}</p>
    </FormDialog>
  );
  return <DialogButton look="quiet" icon="close" label={w.cancel} dialog={confirm} />;
}

function Lists({ mine }: { mine: booking.MyBookings }) {
  const w = useWords();
  return (
    <>
      {!mine.may_book && <Notice tone="info">{w.mine.atTheDesk}</Notice>}
      <Card title={w.mine.coming}>
        {mine.coming.length === 0 && <Empty>{w.mine.none}</Empty>}
        <ul className="list">
          {mine.coming.map((booking) => (
            <Row key={booking.id} booking={booking}>
              {mine.may_book && (
                <DialogButton
                  look="quiet"
                  icon="edit"
                  label={w.change}
                  dialog={(close) => <MyBookingForm mine={mine} was={booking} onClose={close} />}
                />
              )}
              <CancelButton booking={booking} />
            </Row>
          ))}
        </ul>
      </Card>
      {mine.past.length > 0 && (
        <Card title={w.mine.past}>
          <ul className="list">
            {mine.past.map((booking) => (
              <Row key={booking.id} booking={booking}>
                <StatusBadge status={booking.status} />
              </Row>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}

export function MyBookingsScreen() {
  const t = useText();
  const w = useWords();
  const reading = useRead('GET /api/v1/me/bookings', {});
  const mine = reading.data;
  const adding = mine?.may_book && (
    <DialogButton
      look="primary"
      icon="plus"
      dialog={(close) => <MyBookingForm mine={mine} onClose={close} />}
    >
      {w.mine.add}
    </DialogButton>
  );

  return (
    <Page title={t.booking.title} actions={adding}>
      <Loaded reading={reading}>{(loaded) => <Lists mine={loaded} />}</Loaded>
    </Page>
  );
}
