import type { booking } from '@api';
import { useState } from 'react';
import { usePages } from '../../../api/pages';
import { useText } from '../../../text';
import { Dialog } from '../../../ui/Dialog';
import { TextField } from '../../../ui/fields';
import { Listed } from '../../../ui/Loaded';
import { PlayerPicker } from '../../players/PlayerPicker';
import { useWords } from '../words';
import { BookingList } from './BookingList';

type OnPick = (booking: booking.BookingView) => void;

function Found({ query, onPick }: { query: booking.ListBookings; onPick: OnPick }) {
  const pages = usePages('GET /api/v1/bookings', query, { cursor: 'before', steady: true });
  return (
    <Listed pages={pages} items={(page) => page.bookings} empty={useWords().find.none}>
      {(bookings) => <BookingList bookings={bookings} withDays onOpen={onPick} />}
    </Listed>
  );
}

/** Someone's bookings, on whatever day. */
export function FindDialog({ onPick, onClose }: { onPick: OnPick; onClose: () => void }) {
  const t = useText();
  const w = useWords();
  const [query, setQuery] = useState<booking.ListBookings>({});

  function pick(booking: booking.BookingView) {
    onClose();
    onPick(booking);
  }

  return (
    <Dialog title={w.find.title} onClose={onClose}>
      <TextField
        label={w.find.phone}
        type="tel"
        maxLength={40}
        value={query.phone ?? ''}
        onChange={(phone) => setQuery({ phone })}
      />
      <PlayerPicker label={t.fields.player_id} onPick={({ id }) => setQuery({ player_id: id })} />
      {(query.player_id ?? query.phone?.trim()) && <Found query={query} onPick={pick} />}
    </Dialog>
  );
}
