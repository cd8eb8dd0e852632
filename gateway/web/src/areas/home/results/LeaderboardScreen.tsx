import type { home } from '@api';
import { useRef, useState } from 'react';
import { usePages } from '../../../api/pages';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Signed } from '../../../ui/figures';
import { Card, Page } from '../../../ui/layout';
import { Listed } from '../../../ui/Loaded';
import { Table } from '../../../ui/Table';
import { PlayerResults } from './PlayerResults';

function Board({ standings }: { standings: home.StandingView[] }) {
  const t = useText();
  const format = useFormat();
  const chart = useRef<HTMLDivElement>(null);
  const [picked, setPicked] = useState<string>();
  const shown = standings.find(({ player_id }) => player_id === picked) ?? standings[0];

  const name = (standing: home.StandingView) => (
    <button
      className="link"
      aria-pressed={standing === shown}
      onClick={() => {
        setPicked(standing.player_id);
        chart.current?.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
      }}
    >
      {standing.name}
    </button>
  );

  return (
    <div className="board">
      <Card title={t.results.standings}>
        <Table
          rows={standings}
          keyOf={({ player_id }) => player_id}
          columns={[
            { title: '#', cell: ({ rank }) => rank },
            { title: t.players.player, names: true, cell: name },
            { title: t.results.games, cell: ({ games }) => games },
            { title: t.results.wins, minor: true, cell: ({ wins }) => wins },
            { title: t.results.buyIns, minor: true, cell: (row) => format.money(row.buy_ins) },
            { title: t.results.profit, cell: ({ net }) => <Signed amount={net} /> },
          ]}
        />
      </Card>
      <div ref={chart} className="board-chart">
        {/* The key reads the results again when another phone ends a game. */}
        {shown && (
          <PlayerResults key={`${shown.games} ${shown.net}`} playerId={shown.player_id} brief />
        )}
      </div>
    </div>
  );
}

export function LeaderboardScreen() {
  const t = useText();
  const pages = usePages('GET /api/v1/home/leaderboard', {}, { cursor: 'offset', live: {} });
  return (
    <Page title={t.results.leaderboard}>
      <Listed pages={pages} items={(page) => page.standings} empty={t.results.none}>
        {(standings) => <Board standings={standings} />}
      </Listed>
    </Page>
  );
}
