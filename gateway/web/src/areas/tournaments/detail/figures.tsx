import { useFormat } from '../../../format';
import { duration } from '../../../format/duration';
import { useText } from '../../../text';
import { Signed } from '../../../ui/figures';
import { Card } from '../../../ui/layout';
import { Entry } from '../../till/receipts/Paper';
import { useWords, type Entrant } from '../entrants';
import { useTournament } from '../useTournament';

export function PlayCard({ player }: { player: Entrant }) {
  const { figures, detail } = useText().tournaments;
  const { number, time, moment } = useFormat();
  const write = useWords();
  const { seat, place, hitmen, counted_at, entered_at, busted_at } = player;
  return (
    <Card title={detail.play}>
      <dl className="entries">
        {seat && <Entry label={figures.seat}>{write.seat(seat)}</Entry>}
        {place !== null && <Entry label={figures.place}>{write.place(player)}</Entry>}
        <Entry label={figures.chips} detail={counted_at && figures.counted(time(counted_at))}>
          {number(player.chips)}
        </Entry>
        {entered_at && <Entry label={figures.enteredAt}>{moment(entered_at)}</Entry>}
        {busted_at && <Entry label={figures.bustedAt}>{moment(busted_at)}</Entry>}
        {hitmen.length > 0 && <Entry label={figures.hitman}>{write.names(hitmen)}</Entry>}
        <Entry label={figures.playingTime}>
          {duration(Math.floor(player.playing_seconds / 60))}
        </Entry>
        <Entry label={figures.entries}>{player.entries}</Entry>
        <Entry label={figures.knockouts}>{player.knockouts}</Entry>
        <Entry label={figures.points}>{number(player.points)}</Entry>
      </dl>
    </Card>
  );
}

export function MoneyCard({ player }: { player: Entrant }) {
  const { figures, detail } = useText().tournaments;
  const { money } = useFormat();
  const hasBounties = Boolean(useTournament().setup.pricing.bounty);
  const { rebuys, addons, bounty, paid, due, owed_back } = player;
  return (
    <Card title={detail.money}>
      <dl className="entries">
        <Entry label={`${figures.rebuys} (${rebuys})`}>{money(player.rebuy_total)}</Entry>
        <Entry label={`${figures.addons} (${addons})`}>{money(player.addon_total)}</Entry>
        <Entry label={figures.spent}>{money(player.spent)}</Entry>
        {bounty > 0 && <Entry label={figures.bounty}>{money(bounty)}</Entry>}
        {hasBounties && <Entry label={figures.bountyWon}>{money(player.bounty_won)}</Entry>}
        <Entry label={figures.prize}>{money(player.prize)}</Entry>
        <Entry label={figures.net} total>
          <Signed amount={player.net} />
        </Entry>
        {paid !== 0 && <Entry label={figures.paid}>{money(paid)}</Entry>}
        {due + owed_back > 0 && (
          <Entry label={due > 0 ? figures.due : figures.owedBack} total>
            {money(due + owed_back)}
          </Entry>
        )}
      </dl>
    </Card>
  );
}
