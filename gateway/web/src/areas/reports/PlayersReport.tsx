import type { reports } from '@api';
import { Link } from 'wouter';
import { useFormat } from '../../format';
import { duration } from '../../format/duration';
import { useText } from '../../text';
import { BarChart } from '../../ui/BarChart';
import { Figures } from '../../ui/figures';
import { Table } from '../../ui/Table';
import type { Days } from './days';
import { ReportCard } from './ReportCard';

const most = { charted: 10, inFile: 100_000 };

function Who({ row }: { row: reports.PlayerRow }) {
  return (
    <>
      <Link href={`/players/${row.player_id}`}>{row.name}</Link>
      <p className="muted">{row.favourite_game}</p>
    </>
  );
}

export function PlayersReport({ days }: { days: Days }) {
  const t = useText();
  const { players } = t.reports;
  const { money, number, day } = useFormat();
  return (
    <ReportCard
      route="GET /api/v1/cash/reports/players"
      request={days}
      forFile={{ limit: most.inFile }}
      file="players"
      words={players}
    >
      {({ rows, ...report }) => (
        <>
          <Figures
            figures={[
              [players.title, number(report.players)],
              [players.sessions, number(report.sessions)],
              [players.averageSession, duration(report.average_minutes)],
              [players.averageBuyIn, money(report.average_buyin)],
            ]}
          />
          <BarChart
            title={players.heading}
            bars={rows.slice(0, most.charted).map((row) => ({ label: row.name, value: row.days }))}
            write={players.dayCount}
          />
          <Table
            rows={rows}
            keyOf={(row) => row.player_id}
            columns={[
              { title: t.players.player, names: true, cell: (row) => <Who row={row} /> },
              { title: t.fields.days, cell: (row) => row.days },
              { title: players.sessions, minor: true, cell: (row) => row.sessions },
              { title: players.played, cell: (row) => duration(row.minutes) },
              { title: players.buyIns, minor: true, cell: (row) => money(row.buyin_total) },
              { title: players.lastPlayed, minor: true, cell: (row) => day(row.last_played) },
            ]}
          />
          {rows.length < report.players && (
            <p className="muted">{players.firstOnly(rows.length)}</p>
          )}
        </>
      )}
    </ReportCard>
  );
}
