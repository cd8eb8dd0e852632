import type { cash } from '@api';
import { useState } from 'react';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { Notice } from '../../../ui/Notice';
import { Action, ActionsDialog } from '../Actions';
import { ChoosePlayer, type Person } from '../ChoosePlayer';
import { Release } from '../seating/HoldDialog';
import { underHouseRules } from '../seating/houseRules';
import { SitPad } from '../seating/SitPad';
import { placeOf } from '../tables';

interface Props {
  table: cash.TableView;
  seat: cash.SeatView;
  onClose: () => void;
}

/** A seat that is free, or is being kept for nobody in particular. */
export function EmptySeatDialog({ table, seat, onClose }: Props) {
  const t = useText();
  const [player, setPlayer] = useState<Person | null>(null);
  const where = t.floor.place(table.table_number, seat.seat_number);

  const reserve = () =>
    underHouseRules((override_reason) =>
      act(
        'POST /api/v1/cash/tables/{table_id}/seats/{seat}/reserve',
        { ...placeOf(seat), player_id: player?.id, override_reason },
        t.floor.holds.reserved(where),
      ),
    );

  return (
    <ActionsDialog title={where} caption={table.game} onClose={onClose}>
      {table.status === 'open' ? (
        <>
          <ChoosePlayer label={t.players.player} value={player} onChange={setPlayer} />
          {player && <SitPad table={table} seat={seat} player={player} onDone={onClose} />}
          <div className="pad apart">
            {seat.hold ? (
              <Release hold={seat.hold} />
            ) : (
              <Action does={reserve}>
                {player ? t.floor.holds.reserveFor(player.name) : t.floor.holds.reserve}
              </Action>
            )}
          </div>
        </>
      ) : (
        <Notice tone="info">{t.floor.tables.isBreaking}</Notice>
      )}
    </ActionsDialog>
  );
}
