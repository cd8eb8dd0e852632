import type { tournament } from '@api';
import { useEffect, useRef, type ReactNode } from 'react';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Figures, Money } from '../../ui/figures';
import { Card } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { Face } from '../direction/clock/Face';
import { isUnderWay } from '../direction/stage';
import { ring } from './bell';

/** Rings when the player is given a seat or moved, but not for the seat that they had already. */
function useSeatBell(seat: tournament.Seat | null) {
  const place = seat && `${seat.table_number}.${seat.seat}`;
  const known = useRef(place);
  useEffect(() => {
    if (place && place !== known.current) ring();
    known.current = place;
  }, [place]);
}

/** Where the player is: in a seat, waiting for one, or out in some place. */
function Whereabouts({ tournament, player }: tournament.Result) {
  const { direction, lobby, tournaments } = useText();
  const { seat, place, tied, status } = player;
  if (seat) return lobby.place(seat.table_number, seat.seat);
  if (place !== null) return direction.me.finished(tournaments.place(place, tied));
  if (status === 'unregistered') return direction.me.withdrawn;
  return tournament.status === 'bagged' ? direction.me.bagged : direction.me.waiting;
}

function MyFigures({ tournament, player }: tournament.Result) {
  const { direction, tournaments } = useText();
  const { number } = useFormat();
  const { field, me } = direction;
  const figures: [string, ReactNode][] = [];
  if (isUnderWay(tournament)) {
    figures.push(
      [field.remaining, `${number(tournament.remaining)} / ${number(tournament.entries)}`],
      [field.averageStack, number(tournament.average_stack)],
    );
  }
  if (player.counted_at) figures.push([me.lastCount, number(player.chips)]);
  const amounts = [
    [direction.prizes.pool, tournament.prize_pool],
    [me.head, player.bounty],
    [tournaments.figures.prize, player.prize],
    [tournaments.figures.bountyWon, player.bounty_won],
  ] as const;
  for (const [label, amount] of amounts)
    if (amount > 0) figures.push([label, <Money amount={amount} />]);
  if (player.points > 0) figures.push([tournaments.figures.points, number(player.points)]);
  return <Figures figures={figures} />;
}

export function MyTournament(result: tournament.Result) {
  const t = useText().direction.me;
  const { money } = useFormat();
  const { tournament, player } = result;
  useSeatBell(player.seat);
  return (
    <Card title={tournament.name}>
      <p className="my-whereabouts" aria-live="polite">
        <Whereabouts {...result} />
      </p>
      {player.due > 0 && <Notice tone="good">{t.due(money(player.due))}</Notice>}
      {player.owed_back > 0 && <Notice tone="warning">{t.owed(money(player.owed_back))}</Notice>}
      {player.may_reenter && <Notice tone="info">{t.mayReenter}</Notice>}
      {isUnderWay(tournament) && (player.place === null || player.may_reenter) && (
        <Face tournament={tournament} />
      )}
      <div className="my-figures">
        <MyFigures {...result} />
      </div>
    </Card>
  );
}
