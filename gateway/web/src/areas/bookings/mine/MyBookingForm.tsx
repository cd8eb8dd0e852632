import type { booking } from '@api';
import { useRead } from '../../../api/read';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { SelectField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { Loaded } from '../../../ui/Loaded';
import { Notice } from '../../../ui/Notice';
import { NumberField } from '../../../ui/NumberField';
import { announce } from '../../../ui/toasts';
import { useDraft } from '../../../ui/useDraft';
import { DayField, LengthField, StartField, useTimeOf } from '../fields';
import {
  hasRoom,
  instantAt,
  lengthsUpTo,
  minutesOf,
  quartersOf,
  shiftDay,
  startLike,
} from '../times';
import { useWords } from '../words';

interface Props {
  mine: booking.MyBookings;
  /** The booking to move. */
  was?: booking.MyBooking;
  onClose: () => void;
}

/** Offers only the starts at which some table is free for long enough, and then those tables. */
export function MyBookingForm({ mine, was, onClose }: Props) {
  const t = useText();
  const w = useWords();
  const { moment } = useFormat();
  const timeOf = useTimeOf();
  const lengths = lengthsUpTo(mine.longest_minutes);
  const [draft, bind] = useDraft({
    day: was?.day ?? mine.today,
    minutes: lengths.filter((length) => length <= (was ? minutesOf(was) : 60)).at(-1) ?? 15,
    start: was && Date.parse(was.starts_at),
    tableId: was?.table_id,
    party: null as number | null,
  });
  const { day, minutes, party } = draft;

  const reading = useRead('GET /api/v1/me/bookings/openings', { day, booking_id: was?.id });
  const openings = reading.data;
  const freeAt = (at: number) => openings?.tables.filter((one) => hasRoom(one, at, minutes)) ?? [];
  const starts = openings ? quartersOf(openings).filter((at) => freeAt(at).length > 0) : [];
  const start = draft.start === undefined ? starts.at(0) : startLike(starts, draft.start, timeOf);
  const tables = start === undefined ? [] : freeAt(start);
  const table = tables.find(({ table_id }) => table_id === draft.tableId) ?? tables.at(0);
  const slot = table && start !== undefined ? { ...table, start } : null;

  async function save({ table_id, table, start }: NonNullable<typeof slot>) {
    const plan = { table_id, starts_at: instantAt(start), minutes };
    await (was
      ? send('POST /api/v1/me/bookings/{booking_id}/move', { ...plan, booking_id: was.id })
      : send('POST /api/v1/me/bookings', { ...plan, party }));
    announce(w.saved(table, moment(plan.starts_at)));
  }

  return (
    <FormDialog
      title={was ? w.change : w.mine.add}
      submit={was ? t.common.save : w.book}
      onSubmit={slot && (() => save(slot))}
      onClose={onClose}
    >
      <div className="pair">
        <DayField min={mine.today} max={shiftDay(mine.today, mine.days_ahead)} {...bind('day')} />
        <LengthField lengths={lengths} {...bind('minutes')} />
      </div>
      <Loaded reading={reading}>
        {() =>
          slot ? (
            <div className="pair">
              <StartField starts={starts} value={slot.start} onChange={bind('start').onChange} />
              <SelectField
                label={t.fields.table_id}
                options={tables.map(({ table_id, table, type }) => [
                  table_id,
                  [table, type].filter(Boolean).join(' · '),
                ])}
                value={slot.table_id}
                onChange={bind('tableId').onChange}
              />
              {!was && <NumberField label={w.party} min={1} max={100} {...bind('party')} />}
            </div>
          ) : (
            <Notice tone="info">{w.mine.nothingFree}</Notice>
          )
        }
      </Loaded>
    </FormDialog>
  );
}
