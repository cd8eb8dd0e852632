import type { cash } from '@api';
import { useState } from 'react';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { SelectField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { useRoom } from '../Room';
import { ReasonField } from '../seating/OverridePrompt';

interface Props {
  table: cash.TableView;
  seat: cash.SeatView;
  sessionId: string;
  name: string;
  onClose: () => void;
}

export function SeatChangeDialog({ table, seat, sessionId, name, onClose }: Props) {
  const t = useText();
  const tables = useRoom().tables.filter(({ id, status }) => status === 'open' || id === table.id);
  const [wanted, setWanted] = useState({ table: table.id, seat: '' });
  const [reason, setReason] = useState('');
  const seats = (tables.find(({ id }) => id === wanted.table)?.seats ?? [])
    .filter(({ session_id }) => session_id !== seat.session_id)
    .map(({ seat_number }) => String(seat_number));

  const ask = () =>
    act(
      'POST /api/v1/cash/seat-changes',
      {
        session_id: sessionId,
        table_id: wanted.table,
        requested_seat: wanted.seat ? Number(wanted.seat) : null,
        reason,
      },
      t.floor.changes.asked(name),
    );

  return (
    <FormDialog title={name} submit={t.floor.changes.ask} onSubmit={ask} onClose={onClose}>
      <div className="pair">
        <SelectField
          label={t.floor.tables.word}
          value={wanted.table}
          options={tables.map(({ id, table_number, game }) => [
            id,
            `${table_number} · ${game ?? ''}`,
          ])}
          onChange={(table) => setWanted({ table, seat: '' })}
        />
        <SelectField
          label={t.floor.seats.word}
          value={wanted.seat}
          options={[['', t.floor.changes.anySeat], ...seats.map((n) => [n, n] as const)]}
          onChange={(seat) => setWanted({ ...wanted, seat })}
        />
      </div>
      <ReasonField value={reason} onChange={setReason} />
    </FormDialog>
  );
}
