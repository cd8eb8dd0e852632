import type { home } from '@api';
import { Link } from 'wouter';
import { useRead } from '../../../api/read';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Figures, Signed } from '../../../ui/figures';
import { Card } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { Table } from '../../../ui/Table';
import { ProfitChart } from './ProfitChart';

function GameByGame({ results }: { results: home.ResultView[] }) {
  const t = useText();
  const format = useFormat();
  const game = ({ session_id, name, night }: home.ResultView) => (
    <>
      <Link href={`/games/${session_id}`}>{name}</Link>
      <p className="muted">{format.day(night)}</p>
    </>
  );
  return (
    <Table
      rows={[...results].reverse()}
      keyOf={({ session_id }) => session_id}
      columns={[
        { title: t.results.game, names: true, cell: game },
        { title: t.results.buyIns, minor: true, cell: ({ buy_ins }) => format.money(buy_ins) },
        { title: t.results.profit, cell: ({ net }) => <Signed amount={net} /> },
        { title: t.results.total, cell: ({ total }) => format.signed(total) },
      ]}
    />
  );
}

/** A player's lifetime in home games. When `brief`, a link stands in for the list of games. */
export function PlayerResults({ playerId, brief }: { playerId: string; brief?: boolean }) {
  const t = useText();
  const reading = useRead('GET /api/v1/home/players/{player_id}/results', { player_id: playerId });
  return (
    <Loaded reading={reading}>
      {({ name, games, wins, net, results }) => (
        <Card
          title={brief ? name : t.results.title}
          actions={brief && <Link href={`/players/${playerId}`}>{t.results.everyGame}</Link>}
        >
          {results.length === 0 ? (
            <Empty>{t.results.none}</Empty>
          ) : (
            <>
              <Figures
                figures={[
                  [t.results.games, games],
                  [t.results.wins, wins],
                  [t.results.profit, <Signed amount={net} />],
                ]}
              />
              <ProfitChart name={name} results={results} />
              {!brief && <GameByGame results={results} />}
            </>
          )}
        </Card>
      )}
    </Loaded>
  );
}
