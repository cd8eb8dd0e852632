import type { takings } from '@api';
import { Link } from 'wouter';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Figures } from '../../ui/figures';
import { Table } from '../../ui/Table';
import { eventsOf } from '../audit/ledgers';
import { ReportCard } from '../reports/ReportCard';

const most = { listed: 100, inFile: 1_000_000 };
const rewards = ['points', 'stamps', 'tokens'] as const;

const holder = (row: takings.WalletRow) => (
  <Link className="opens" href={`/timeline?about=${row.player_id}`}>
    {row.name}
  </Link>
);

export function WalletsReport() {
  const t = useText();
  const { wallets, member, firstOnly } = t.takings;
  const { holdings } = t.wallets;
  const { money, number } = useFormat();
  const total = (credit: 'base' | 'bonus', amount: number) => (
    <Link className="opens" href={eventsOf(`wallet:${credit}`)}>
      {money(amount)}
    </Link>
  );
  return (
    <ReportCard
      route="GET /api/v1/reports/wallets"
      request={{ limit: most.listed }}
      forFile={{ limit: most.inFile }}
      file="wallets"
      words={wallets}
    >
      {({ rows, ...held }) => (
        <>
          <Figures
            figures={[
              [wallets.base, total('base', held.base)],
              [wallets.bonus, total('bonus', held.bonus)],
              ...rewards.map((unit): [string, string] => [holdings[unit], number(held[unit])]),
            ]}
          />
          <Table
            rows={rows}
            keyOf={(row) => row.player_id}
            columns={[
              { title: member, names: true, cell: holder },
              { title: wallets.base, cell: (row) => money(row.base) },
              { title: wallets.bonus, cell: (row) => money(row.bonus) },
              ...rewards.map((unit) => ({
                title: holdings[unit],
                minor: true,
                cell: (row: takings.WalletRow) => number(row[unit]),
              })),
            ]}
          />
          {rows.length === most.listed && <p className="muted">{firstOnly(rows.length)}</p>}
        </>
      )}
    </ReportCard>
  );
}
