import type { tournament } from '@api';
import { useState } from 'react';
import { isRefused } from '../../../api/failures';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Form } from '../../../ui/Form';
import { Loaded } from '../../../ui/Loaded';
import { Failure, Notice } from '../../../ui/Notice';
import { ReasonField } from '../../floor/seating/OverridePrompt';
import { AvailableTo } from '../../wallets/Available';
import { SeatPicker } from '../SeatPicker';
import { TicketLines } from '../tickets/TicketLines';
import { useSell } from '../tickets/useSell';
import { useTender } from '../useTender';
import { useTournament } from '../useTournament';
import { MiniOval } from './MiniOval';
import { enter, usePreview } from './usePreview';

interface Props {
  player: tournament.Named;
  onBack: () => void;
  onDone: () => void;
}

/** The seat, the price and the chips that a player would get, and the button that sells them. */
export function EntryForm({ player: { player_id }, onBack, onDone }: Props) {
  const t = useText();
  const words = t.tournaments.entry;
  const { money } = useFormat();
  const { id, status, setup, tables } = useTournament();
  const { preview, objection } = usePreview(player_id);
  const { tender, tenderFields } = useTender();
  const sell = useSell();
  const [isChoosing, setChoosing] = useState(false);
  // The drawn seat is not sent back, so that the books know a draw from a choice.
  const [chosen, setChosen] = useState<tournament.Seat>();
  const [reason, setReason] = useState('');
  const override_reason = (objection && reason.trim()) || undefined;
  const withRoom = tables.filter(({ players }) => players < setup.play.table_size);
  const seated = tables.reduce((sum, { players }) => sum + players, 0);
  const hasRoom = withRoom.length > 0 && seated < (setup.max_seats ?? Infinity);
  const seat = chosen ?? preview.data?.seat;

  function choose(choice?: tournament.Seat) {
    setChosen(choice);
    setChoosing(false);
  }

  const buyIn = () =>
    sell(enter, { tournament_id: id, player_id, seat: chosen, override_reason, ...tender }).then(
      onDone,
    );

  if (isChoosing) {
    return (
      <>
        <SeatPicker
          tables={withRoom}
          start={seat?.table_number}
          offers={({ player }) => !player}
          onPick={({ seat }, table_number) => choose({ table_number, seat })}
        />
        <Button onPress={() => choose()}>{words.drawSeat}</Button>
      </>
    );
  }

  const back = <Button icon="back" label={words.otherPlayer} onPress={onBack} />;
  return (
    <>
      <Loaded reading={preview}>
        {(ticket) => (
          <Form
            submit={words.confirm(money(ticket.amount))}
            onSubmit={objection && !override_reason ? null : buyIn}
            aside={back}
          >
            <div className="fields">
              <div className="stack">
                {seat ? (
                  <MiniOval seat={seat} />
                ) : (
                  <Notice tone="info">
                    {status === 'running' ? words.alternate : words.seatedLater}
                  </Notice>
                )}
                {hasRoom && (
                  <Button icon="seat" onPress={() => setChoosing(true)}>
                    {words.changeSeat}
                  </Button>
                )}
              </div>
              <div className="stack">
                <h2>{t.tournaments.tickets.kinds[ticket.kind]}</h2>
                <TicketLines ticket={ticket} />
              </div>
            </div>
            <div className="fields">{tenderFields}</div>
            {tender.method === 'wallet' && (
              <AvailableTo playerId={player_id} amount={ticket.amount} />
            )}
            {isRefused(objection, 'player_barred') && <Failure error={objection} />}
            {objection && <ReasonField value={reason} onChange={setReason} />}
          </Form>
        )}
      </Loaded>
      {preview.error && back}
    </>
  );
}
