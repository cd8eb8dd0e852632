import type { home } from '@api';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Money, Signed } from '../../../ui/figures';
import { Card } from '../../../ui/layout';
import { Empty } from '../../../ui/Notice';
import { PlayerPicker } from '../../players/PlayerPicker';
import { SeatButtons } from './SeatButtons';

interface Props {
  game: home.GameView;
  editable: boolean;
}

function Seat({ game, editable, seat }: Props & { seat: home.SeatView }) {
  const t = useText();
  const format = useFormat();
  const facts = [
    t.sheet.took(format.brief(seat.buy_ins)),
    seat.credits > 0 && t.sheet.lent(format.brief(seat.credits)),
    seat.chips !== null && t.sheet.left(format.brief(seat.chips)),
  ];
  return (
    <li className="seat" aria-label={seat.name} data-editable={editable}>
      <strong>{seat.name}</strong>
      <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
      <div className="seat-result">
        {seat.payout === null ? (
          <Money amount={seat.net_balance} />
        ) : (
          <Signed amount={seat.payout} />
        )}
        <small className="muted">{seat.payout === null ? t.sheet.balance : t.sheet.payout}</small>
      </div>
      {editable && (
        <div className="seat-buttons">
          <SeatButtons game={game} seat={seat} />
        </div>
      )}
    </li>
  );
}

export function Seats({ game, editable }: Props) {
  const t = useText();
  const add = (who: Omit<home.AddPlayer, 'session_id'>) =>
    send('POST /api/sessions/{session_id}/players', { session_id: game.id, ...who });

  return (
    <Card title={t.players.title}>
      {game.players.length === 0 ? (
        <Empty>{t.sheet.noPlayers}</Empty>
      ) : (
        <ul className="list seats">
          {game.players.map((seat) => (
            <Seat key={seat.id} game={game} seat={seat} editable={editable} />
          ))}
        </ul>
      )}
      {editable && (
        <PlayerPicker
          label={t.sheet.addPlayer}
          except={game.players.map((seat) => seat.id)}
          onPick={(player) => add({ player_id: player.id })}
          onNew={(name) => add({ name })}
        />
      )}
    </Card>
  );
}
