import type { tournament } from '@api';
import { Link } from 'wouter';
import { useText } from '../../../text';
import { Money } from '../../../ui/figures';
import { Card } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { Table } from '../../../ui/Table';
import { entrantPath } from '../../tournaments/entrants';
import { useRoster } from '../useRoster';

type Player = tournament.EntrantView;

const hasWon = ({ prize, place }: Player) => prize > 0 || place === 1;
const placeOf = ({ place, tied }: Player) => (place === null ? '–' : `${tied ? '=' : ''}${place}`);

/** Those who have won a prize, from the top. A deal gives one before there is a place. */
export function Winners({ tournamentId }: { tournamentId: string }) {
  const { direction, tournaments, fields } = useText();
  const t = direction.prizes;
  const { figures } = tournaments;
  const money = (title: string, field: 'prize' | 'bounty_won' | 'paid') => ({
    title,
    minor: field === 'bounty_won',
    cell: (player: Player) => <Money amount={player[field]} />,
  });

  // A player's page is where a payment is voided, once its toast has gone.
  const linkTo = ({ player_id, name }: Player) => (
    <Link href={entrantPath(tournamentId, player_id)} className="winner">
      {name}
    </Link>
  );

  return (
    <Card title={t.winners}>
      <Loaded reading={useRoster(tournamentId)}>
        {(players) => (
          <Table
            rows={players.filter(hasWon).sort((a, b) => (a.place ?? 0) - (b.place ?? 0))}
            keyOf={({ player_id }) => player_id}
            columns={[
              { title: figures.place, cell: placeOf },
              { title: fields.player_id, names: true, cell: linkTo },
              money(figures.prize, 'prize'),
              ...(players.some((player) => hasWon(player) && player.bounty_won > 0)
                ? [money(figures.bountyWon, 'bounty_won')]
                : []),
              money(figures.paid, 'paid'),
            ]}
          />
        )}
      </Loaded>
    </Card>
  );
}
