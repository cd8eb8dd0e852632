import type { booking } from '@api';
import { useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { useLive } from '../../../api/read';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import { Card, Page } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { useMay } from '../../staff/caller';
import '../bookings.css';
import { DayField } from '../fields';
import { dayIn, shiftDay } from '../times';
import { useWords } from '../words';
import { BookingDialog } from './BookingDialog';
import { BookingForm, type Wish } from './BookingForm';
import { BookingList } from './BookingList';
import { FindDialog } from './FindDialog';
import { Timeline } from './Timeline';

function DayBar({ day, onChange }: { day: string; onChange: (day?: string) => void }) {
  const w = useWords();
  return (
    <div className="booking-days">
      <Button icon="back" label={w.dayBefore} onPress={() => onChange(shiftDay(day, -1))} />
      <DayField value={day} onChange={onChange} />
      <Button icon="forward" label={w.dayAfter} onPress={() => onChange(shiftDay(day, 1))} />
      <Button onPress={() => onChange()}>{w.today}</Button>
    </div>
  );
}

export function CalendarScreen() {
  const t = useText();
  const w = useWords();
  const format = useFormat();
  const may = useMay();
  const [search, setSearch] = useSearchParams();
  const [wish, setWish] = useState<Wish | null>(null);
  const asked = dayIn(search.get('day'));
  const reading = useLive('GET /api/v1/bookings/calendar', { day: asked });
  const day = reading.data?.day ?? asked;
  const opened = reading.data?.bookings.find(({ id }) => id === search.get('booking'));

  const show = (day?: string, booking?: string) =>
    setSearch({ ...(day && { day }), ...(booking && { booking }) }, { replace: true });
  const open = ({ id }: booking.BookingView) => show(asked, id);
  // The calendar turns to a booking's day, unless that is the one in sight.
  const follow = (saved: booking.BookingView) => show(saved.day === day ? asked : saved.day);

  const actions = (
    <>
      <DialogButton
        dialog={(close) => (
          <FindDialog onPick={(found) => show(found.day, found.id)} onClose={close} />
        )}
      >
        {w.find.title}
      </DialogButton>
      {may.write && reading.data?.tables.some(({ is_bookable }) => is_bookable) && (
        <Button look="primary" icon="plus" onPress={() => setWish({})}>
          {w.add}
        </Button>
      )}
    </>
  );

  return (
    <Page
      title={t.booking.title}
      subtitle={reading.data && format.longDay(reading.data.day)}
      actions={actions}
    >
      {day && <DayBar day={day} onChange={show} />}
      <Loaded reading={reading}>
        {(calendar) =>
          calendar.tables.length === 0 ? (
            <Empty>
              {t.hall.setup.noTables} <Link href="/settings/hall">{t.hall.setUp}</Link>
            </Empty>
          ) : (
            <>
              <Timeline
                key={calendar.day}
                calendar={calendar}
                onOpen={open}
                onWish={may.write ? setWish : undefined}
              />
              <Card title={w.list}>
                {calendar.bookings.length === 0 && <Empty>{w.none}</Empty>}
                <BookingList bookings={calendar.bookings} onOpen={open} />
              </Card>
            </>
          )
        }
      </Loaded>
      {wish && day && (
        <BookingForm day={day} wish={wish} onSaved={follow} onClose={() => setWish(null)} />
      )}
      {opened && (
        <BookingDialog
          booking={opened}
          tables={reading.data?.tables ?? []}
          onChange={() => {
            show(asked);
            setWish({ booking: opened });
          }}
          onClose={() => show(asked)}
        />
      )}
    </Page>
  );
}
