import type { cash, lobby } from '@api';
import { useState } from 'react';
import { send } from '../../api/send';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { ChoiceField, SelectField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { answerOffer } from './night';

interface Props {
  session: cash.SessionView;
  tables: lobby.PublicTable[];
}

const anySeat = 'any';

function RequestDialog({ session, tables, onClose }: Props & { onClose: () => void }) {
  const t = useText().lobby;
  const [tableId, setTableId] = useState(session.table_id);
  const [seat, setSeat] = useState(anySeat);

  const own = tables.find(({ id }) => id === session.table_id);
  const sameGame = tables.filter(
    (table) => table === own || (table.waitlist_id === own?.waitlist_id && table.status === 'open'),
  );
  const seats = (sameGame.find(({ id }) => id === tableId)?.seats ?? [])
    .filter(({ seat_number }) => tableId !== own?.id || seat_number !== session.seat_number)
    .map(({ seat_number }) => String(seat_number));

  const ask = () =>
    send('POST /api/v1/me/cash/seat-change', {
      table_id: tableId,
      requested_seat: seat === anySeat ? undefined : Number(seat),
    });

  return (
    <FormDialog title={t.change.title} submit={t.change.ask} onSubmit={ask} onClose={onClose}>
      {sameGame.length > 1 && (
        <SelectField
          label={t.seat.table}
          value={tableId}
          options={sameGame.map(({ id, table_number }) => [id, t.table(table_number)])}
          onChange={(id) => {
            setTableId(id);
            setSeat(anySeat);
          }}
        />
      )}
      <ChoiceField
        label={t.seat.seat}
        value={seat}
        options={[[anySeat, t.change.anySeat], ...seats.map((n) => [n, n] as const)]}
        onChange={setSeat}
      />
    </FormDialog>
  );
}

/** Asks for another seat, or shows the request that is waiting. */
export function SeatChange({ request, ...room }: Props & { request: cash.SeatChangeView | null }) {
  const t = useText().lobby.change;
  if (!request) {
    return (
      <DialogButton dialog={(close) => <RequestDialog {...room} onClose={close} />}>
        {t.title}
      </DialogButton>
    );
  }
  return (
    <>
      <div className="whole-row">
        <Notice tone="info">{t.waiting(request.table_number, request.requested_seat)}</Notice>
      </div>
      <Button onPress={() => answerOffer('cancel')}>{t.withdraw}</Button>
    </>
  );
}
