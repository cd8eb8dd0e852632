import type { booking } from '@api';
import { useRead } from '../../../api/read';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { ChoiceField, optionsOf, SelectField, TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { Notice } from '../../../ui/Notice';
import { NumberField } from '../../../ui/NumberField';
import { announce } from '../../../ui/toasts';
import { useDraft } from '../../../ui/useDraft';
import { useNow } from '../../../ui/useNow';
import { ChoosePlayer, type Person } from '../../floor/ChoosePlayer';
import { DayField, LengthField, StartField, useTimeOf } from '../fields';
import {
  including,
  instantAt,
  isInTheWay,
  lengthsUpTo,
  minutesOf,
  quarterMs,
  quartersOf,
  startLike,
} from '../times';
import { useWords } from '../words';

/** What a form starts from: a booking to change, or a place in the calendar. */
export interface Wish {
  booking?: booking.BookingView;
  tableId?: string;
  start?: number;
}

interface Props {
  day: string;
  wish: Wish;
  onSaved: (booking: booking.BookingView) => void;
  onClose: () => void;
}

function NoShows({ member }: { member: Person }) {
  const w = useWords();
  const latest = useRead('GET /api/v1/bookings', { player_id: member.id, limit: 1 });
  const count = latest.data?.bookings[0]?.no_shows ?? 0;
  return count > 0 && <Notice tone="warning">{w.hasMissed(count)}</Notice>;
}

export function BookingForm({ day, wish, onSaved, onClose }: Props) {
  const t = useText();
  const w = useWords();
  const { moment } = useFormat();
  const timeOf = useTimeOf();
  const now = useNow(10_000);
  const was = wish.booking;
  const wasStart = was && Date.parse(was.starts_at);
  const [draft, bind] = useDraft({
    who: was?.player_id ? ('member' as const) : ('guest' as const),
    member: null as Person | null,
    name: was?.name ?? '',
    phone: was?.phone ?? '',
    day: was?.day ?? day,
    start: wasStart ?? wish.start ?? Math.ceil(now / quarterMs) * quarterMs,
    minutes: was ? minutesOf(was) : 60,
    tableId: was?.table_id ?? wish.tableId,
    party: was?.party ?? null,
    note: was?.note ?? '',
  });
  const { minutes, party, note } = draft;
  const isGuest = draft.who === 'guest';

  const calendar = useRead(
    'GET /api/v1/bookings/calendar',
    { day: draft.day },
    { steady: true },
  ).data;
  const starts = including(
    calendar ? quartersOf(calendar).filter((at) => at + quarterMs > now) : [],
    was?.day === calendar?.day ? wasStart : undefined,
  );
  const start = startLike(starts, draft.start, timeOf);
  const others = calendar?.bookings.filter(({ id }) => id !== was?.id) ?? [];
  const isTaken = (id: string) =>
    others.some((other) => other.table_id === id && isInTheWay(other, start ?? 0, minutes));
  const tables =
    calendar?.tables.filter(({ id, is_bookable }) => is_bookable || id === was?.table_id) ?? [];
  const table_id = draft.tableId ?? (tables.find(({ id }) => !isTaken(id)) ?? tables.at(0))?.id;

  async function save(table_id: string, start: number) {
    const guest = isGuest ? { name: draft.name, phone: draft.phone } : {};
    const plan = { table_id, minutes, note, ...guest };
    const starts_at = instantAt(start);
    const saved = await (was
      ? send('PUT /api/v1/bookings/{booking_id}', {
          ...plan,
          booking_id: was.id,
          starts_at: start === wasStart ? null : starts_at,
          party: party ?? 0,
        })
      : send('POST /api/v1/bookings', {
          ...plan,
          starts_at,
          party,
          player_id: isGuest ? null : draft.member?.id,
        }));
    announce(w.saved(saved.table, moment(saved.starts_at)));
    onSaved(saved);
  }
  const hasParty = isGuest || was !== undefined || draft.member !== null;
  const isWhole = hasParty && calendar?.day === draft.day && table_id && start !== undefined;

  return (
    <FormDialog
      title={was?.name ?? w.add}
      submit={was ? t.common.save : w.book}
      onSubmit={isWhole ? () => save(table_id, start) : null}
      onClose={onClose}
    >
      {!was && <ChoiceField label={w.who} hideLabel options={optionsOf(w.whom)} {...bind('who')} />}
      {isGuest && (
        <div className="pair">
          <TextField label={t.fields.name} required maxLength={100} {...bind('name')} />
          <TextField label={t.fields.phone} type="tel" maxLength={40} {...bind('phone')} />
        </div>
      )}
      {!isGuest && !was && <ChoosePlayer label={t.fields.player_id} {...bind('member')} />}
      {!isGuest && draft.member && <NoShows member={draft.member} />}
      <div className="pair">
        <DayField {...bind('day')} />
        <StartField starts={starts} value={start ?? 0} onChange={bind('start').onChange} />
        <LengthField lengths={including(lengthsUpTo(1440), minutes)} {...bind('minutes')} />
        <SelectField
          label={t.fields.table_id}
          options={tables.map(({ id, name }) => [id, isTaken(id) ? w.taken(name) : name])}
          value={table_id ?? ''}
          onChange={bind('tableId').onChange}
        />
        <NumberField label={w.party} min={1} max={100} {...bind('party')} />
        <TextField label={w.note} maxLength={200} {...bind('note')} />
      </div>
      {calendar && start === undefined && <Notice tone="warning">{w.dayIsOver}</Notice>}
    </FormDialog>
  );
}
