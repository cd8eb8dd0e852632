import { Link } from 'wouter';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Signed } from '../../../ui/figures';
import type { Column } from '../../../ui/Table';
import { withNickname } from '../../players/hint';
import { entrantPath, useWords, type Entrant } from '../entrants';
import { StandingBadge } from '../StandingBadge';
import { useTournament } from '../useTournament';
import type { View } from './views';

const none = '–';

export function useColumns(view: View): Column<Entrant>[] {
  const t = useText();
  const { figures } = t.tournaments;
  const { money, number, time } = useFormat();
  const write = useWords();
  const { id, setup } = useTournament();

  const name: Column<Entrant> = {
    title: t.fields.name,
    names: true,
    cell: (player) => <Link href={entrantPath(id, player.player_id)}>{withNickname(player)}</Link>,
  };
  const status: Column<Entrant> = {
    title: figures.status,
    minor: true,
    cell: (player) => <StandingBadge standing={player.status} />,
  };
  const head: Column<Entrant> = {
    title: t.tournaments.tickets.bounty,
    minor: true,
    cell: ({ bounty }) => money(bounty),
  };

  const columns: Record<View, Column<Entrant>[]> = {
    active: [
      {
        title: figures.seat,
        cell: ({ seat }) => (seat ? `${seat.table_number}/${seat.seat}` : none),
      },
      { title: figures.chips, cell: ({ chips }) => number(chips) },
      ...(setup.pricing.bounty_mode === 'progressive' ? [head] : []),
      { title: figures.rebuys, minor: true, cell: ({ rebuys }) => rebuys },
      status,
    ],
    busted: [
      { title: figures.place, cell: write.place },
      {
        title: figures.bustedAt,
        minor: true,
        cell: ({ busted_at }) => busted_at && time(busted_at),
      },
      { title: figures.hitman, minor: true, cell: ({ hitmen }) => write.names(hitmen) || none },
      { title: figures.prize, cell: ({ prize }) => (prize > 0 ? money(prize) : none) },
    ],
    all: [
      status,
      {
        title: figures.chipsOrPlace,
        cell: (player) => write.place(player) ?? number(player.chips),
      },
      { title: figures.net, cell: ({ net }) => <Signed amount={net} /> },
    ],
  };
  return [name, ...columns[view]];
}
