import type { cash } from '@api';
import { useState } from 'react';
import { Link } from 'wouter';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { Button } from '../../../ui/Button';
import { Elapsed } from '../../../ui/clocks';
import { Action, ActionsDialog } from '../Actions';
import { useRoom } from '../Room';
import { CashOutDialog } from '../seating/CashOutDialog';
import { TopUpDialog, type TopUp } from '../seating/TopUpDialog';
import { placeOf } from '../tables';
import { AbsenceButtons, ExcuseDialog } from './Absence';
import { pathToMove } from './move';
import { SeatChangeDialog } from './SeatChangeDialog';

interface Props {
  table: cash.TableView;
  seat: cash.SeatView;
  onClose: () => void;
}

type Step = TopUp | 'cash out' | 'seat change' | 'excuse';

/** Everything that can be done for a seated player. */
export function PlayerDialog({ table, seat, onClose }: Props) {
  const t = useText();
  const format = useFormat();
  const { track_money } = useRoom();
  const [step, setStep] = useState<Step>();
  const { session_id: sessionId, started_at } = seat;
  if (!sessionId || !started_at) return null;

  const name = seat.name ?? t.common.unknown;
  const boughtIn = seat.buyin_total ?? 0;
  const who = { sessionId, name, onClose };
  const stand = () =>
    act(
      'POST /api/v1/cash/tables/{table_id}/seats/{seat}/stand',
      placeOf(seat),
      t.floor.seats.left(name),
    );

  if (step === 'rebuy' || step === 'addon')
    return <TopUpDialog {...who} table={table} type={step} />;
  if (step === 'cash out') return <CashOutDialog {...who} boughtIn={boughtIn} />;
  if (step === 'seat change') return <SeatChangeDialog {...who} table={table} seat={seat} />;
  if (step === 'excuse') return <ExcuseDialog seat={seat} name={name} onClose={onClose} />;

  const caption = (
    <>
      {t.floor.place(table.table_number, seat.seat_number)} · <Elapsed since={started_at} />
      {boughtIn > 0 && ` · ${t.floor.money.inFor(format.money(boughtIn))}`}
    </>
  );
  return (
    <ActionsDialog title={name} caption={caption} onClose={onClose}>
      {track_money && (
        <div className="pad">
          <Button onPress={() => setStep('rebuy')}>{t.floor.money.types.rebuy}</Button>
          <Button onPress={() => setStep('addon')}>{t.floor.money.types.addon}</Button>
        </div>
      )}
      <div className="pad">
        <AbsenceButtons seat={seat} name={name} onExcuse={() => setStep('excuse')} />
        <Link href={pathToMove(seat)} className="button">
          {t.floor.seats.move}
        </Link>
      </div>
      <div className="pad">
        <Button onPress={() => setStep('seat change')}>{t.floor.changes.ask}</Button>
        <Link href={`/sessions/${sessionId}`} className="button">
          {t.floor.sessions.one}
        </Link>
        <Link href={`/counter?cash_table=${table.id}&seat=${seat.seat_number}`} className="button">
          {t.counter.order}
        </Link>
      </div>
      <div className="pad apart">
        {track_money || boughtIn > 0 ? (
          <>
            <Action does={stand}>{t.floor.seats.standOnly}</Action>
            <Button look="primary" onPress={() => setStep('cash out')}>
              {t.floor.money.cashOut}
            </Button>
          </>
        ) : (
          <Action look="primary" does={stand}>
            {t.floor.seats.stand}
          </Action>
        )}
      </div>
    </ActionsDialog>
  );
}
