import type { booking } from '@api';
import { Fragment, useState } from 'react';
import { Link } from 'wouter';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import { SelectField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { Notice } from '../../../ui/Notice';
import { announce } from '../../../ui/toasts';
import { useNow } from '../../../ui/useNow';
import { Action, ActionsDialog } from '../../floor/Actions';
import { usePackagesAt } from '../../hall/packages';
import { useMay } from '../../staff/caller';
import { isDue } from '../next';
import { StatusBadge } from '../StatusBadge';
import { useWords } from '../words';

interface Props {
  booking: booking.BookingView;
  tables: booking.CalendarTable[];
  onChange: () => void;
  onClose: () => void;
}

function Facts({ booking }: Pick<Props, 'booking'>) {
  const t = useText();
  const w = useWords();
  const { time } = useFormat();
  const member = booking.player_id && (
    <Link href={`/players/${booking.player_id}`}>{booking.name}</Link>
  );
  const facts = [
    [w.status, <StatusBadge key="status" status={booking.status} />],
    [w.member, member],
    [t.fields.phone, booking.phone],
    [w.party, booking.party],
    [w.note, booking.note],
    [w.noShows, booking.no_shows],
    [w.keptUntil, booking.status === 'booked' && time(booking.lapses_at)],
    [w.madeIn, booking.by_member && w.playerApp],
  ] as const;

  return (
    <dl className="facts">
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}

/** At the booked table or, when that is taken, at any that is free. */
function CheckIn({ booking, tables }: Pick<Props, 'booking' | 'tables'>) {
  const t = useText();
  const w = useWords();
  const [chosenId, setChosenId] = useState(booking.table_id);
  const free = tables.filter(({ is_free }) => is_free);
  const table = free.find(({ id }) => id === chosenId) ?? free.at(0);
  const packages = usePackagesAt(table?.id ?? '');
  if (!table) return <Notice tone="warning">{w.noTableFree}</Notice>;

  const checkIn = async (package_id?: string) => {
    const request = { booking_id: booking.id, table_id: table.id, package_id };
    await send('POST /api/v1/bookings/{booking_id}/check-in', request);
    announce(t.hall.done.started(table.name));
  };

  return (
    <>
      {!free.some(({ id }) => id === booking.table_id) && (
        <Notice tone="warning">{w.notFree(booking.table)}</Notice>
      )}
      <div className="pair">
        <SelectField
          label={t.fields.table_id}
          options={free.map(({ id, name }) => [id, name])}
          value={table.id}
          onChange={setChosenId}
        />
        <Action look="primary" does={() => checkIn()}>
          {t.booking.checkIn}
        </Action>
      </div>
      <div className="pad">
        {packages.map(({ id, label }) => (
          <Action key={id} icon="clock" does={() => checkIn(id)}>
            {label}
          </Action>
        ))}
      </div>
    </>
  );
}

function EraseButton({ booking }: Pick<Props, 'booking'>) {
  const { erase } = useWords();
  async function eraseGuest() {
    await send('POST /api/v1/bookings/{booking_id}/erase', { booking_id: booking.id });
    announce(erase.done);
  }
  const confirm = (close: () => void) => (
    <FormDialog title={erase.title} submit={erase.submit} onSubmit={eraseGuest} onClose={close}>
      <Notice tone="warning">{erase.warning}</Notice>
    </FormDialog>
  );
  return (
    <DialogButton look="quiet" dialog={confirm}>
      {erase.title}
    </DialogButton>
  );
}

export function BookingDialog({ booking, tables, onChange, onClose }: Props) {
  const t = useText();
  const w = useWords();
  const { time, moment } = useFormat();
  const may = useMay();
  const now = useNow();
  const waits = may.write && booking.status === 'booked';
  const cancel = () =>
    act('POST /api/v1/bookings/{booking_id}/cancel', { booking_id: booking.id }, w.cancelled);

  return (
    <ActionsDialog
      title={booking.name ?? w.erasedGuest}
      caption={`${t.hall.named(booking.table)} · ${moment(booking.starts_at)}–${time(booking.ends_at)}`}
      onClose={onClose}
    >
      <Facts booking={booking} />
      {may.write && booking.name && isDue(booking, now) && (
        <CheckIn booking={booking} tables={tables} />
      )}
      {waits && !isDue(booking, now) && (
        <p className="muted">{w.checkInFrom(moment(booking.check_in_from))}</p>
      )}
      <div className="row">
        {waits && (
          <>
            <Button icon="edit" onPress={onChange}>
              {w.change}
            </Button>
            <Action look="danger" does={cancel}>
              {w.cancel}
            </Action>
          </>
        )}
        {may.manage && !booking.player_id && booking.name && <EraseButton booking={booking} />}
      </div>
    </ActionsDialog>
  );
}
