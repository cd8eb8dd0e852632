import type { tournament } from '@api';
import { useState } from 'react';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import { FormDialog } from '../../../ui/Form';
import { NumberField } from '../../../ui/NumberField';
import { BreakOrderDialog } from './BreakOrderDialog';
import { SeatListDialog } from './SeatListDialog';
import type { Draws } from './useDraws';

function OpenDialog({ tournamentId, onClose }: { tournamentId: string; onClose: () => void }) {
  const { direction, fields } = useText();
  const t = direction.tables;
  const [table_number, setNumber] = useState<number | null>(null);
  const open = () =>
    act(
      'POST /api/v1/tournaments/{tournament_id}/tables',
      { tournament_id: tournamentId, table_number },
      (table) => t.opened(table.table_number),
    );
  return (
    <FormDialog title={t.open} submit={t.open} onSubmit={open} onClose={onClose}>
      <NumberField
        label={fields.table_number}
        min={1}
        max={9999}
        value={table_number}
        onChange={setNumber}
      />
      <p className="muted">{t.openHint}</p>
    </FormDialog>
  );
}

interface Props {
  tournament: tournament.TournamentView;
  players: tournament.EntrantView[];
  draws: Draws;
}

export function Toolbar({ tournament, players, draws }: Props) {
  const t = useText().direction.tables;
  const { id, name, tables } = tournament;
  return (
    <div className="row">
      <DialogButton
        icon="plus"
        dialog={(close) => <OpenDialog tournamentId={id} onClose={close} />}
      >
        {t.open}
      </DialogButton>
      {tables.length > 1 && (
        <DialogButton
          dialog={(close) => <BreakOrderDialog tournament={tournament} onClose={close} />}
        >
          {t.breakOrder}
        </DialogButton>
      )}
      {players.some(({ seat }) => seat) && (
        <>
          <Button onPress={draws.redraw}>{t.redraw}</Button>
          <DialogButton
            dialog={(close) => <SeatListDialog name={name} players={players} onClose={close} />}
          >
            {t.seatList}
          </DialogButton>
        </>
      )}
    </div>
  );
}
