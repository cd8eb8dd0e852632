import type { players } from '@api';
import { Link } from 'wouter';
import { usePages } from '../../api/pages';
import { useLive, useRead } from '../../api/read';
import { useText } from '../../text';
import { Columns, Page } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { useMay } from '../staff/caller';
import { Balances, Lots } from './Balances';
import { Deposits } from './Deposits';
import { Statement, stateOf } from './Statement';
import { ApprovedButtons, UsualButtons } from './WalletButtons';

function MembersStatement({ playerId }: { playerId: string }) {
  const pages = usePages(
    'GET /api/v1/wallets/{player_id}/statement',
    { player_id: playerId, limit: 20 },
    { cursor: 'before' },
  );
  return <Statement pages={pages} invoicePath={(id) => `/invoices/${id}`} />;
}

function Wallet({ player: { id } }: { player: players.PlayerView }) {
  const may = useMay();
  return (
    <Loaded reading={useLive('GET /api/v1/wallets/{player_id}', { player_id: id })}>
      {(held) => (
        <>
          <Balances held={held} opens />
          {may.write && (
            <div className="row">
              <UsualButtons playerId={id} />
              <ApprovedButtons held={held} />
            </div>
          )}
          <Columns
            main={<MembersStatement key={stateOf(held)} playerId={id} />}
            side={
              <>
                <Lots lots={held.lots} />
                <Deposits held={held} />
              </>
            }
          />
        </>
      )}
    </Loaded>
  );
}

export function WalletScreen({ params }: { params: { id: string } }) {
  const t = useText().wallets;
  return (
    <Loaded reading={useRead('GET /api/v1/players/{player_id}', { player_id: params.id })}>
      {(player) => (
        <Page
          title={t.title}
          subtitle={player.name}
          back={`/players/${player.id}`}
          actions={
            <Link href={`/invoices?player=${player.id}`} className="button">
              {t.invoices}
            </Link>
          }
        >
          <Wallet player={player} />
        </Page>
      )}
    </Loaded>
  );
}
