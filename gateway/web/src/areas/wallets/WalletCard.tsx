import { Link } from 'wouter';
import { useLive } from '../../api/read';
import { useText } from '../../text';
import { Card } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { useMay } from '../staff/caller';
import { Balances } from './Balances';
import { UsualButtons } from './WalletButtons';

/** The wallet in brief, on a player's page. */
export function WalletCard({ playerId }: { playerId: string }) {
  const t = useText().wallets;
  const may = useMay();
  return (
    <Card title={t.title} actions={<Link href={`/players/${playerId}/wallet`}>{t.open}</Link>}>
      <Loaded reading={useLive('GET /api/v1/wallets/{player_id}', { player_id: playerId })}>
        {(held) => <Balances held={held} opens />}
      </Loaded>
      {may.write && (
        <div className="row">
          <UsualButtons playerId={playerId} />
        </div>
      )}
    </Card>
  );
}
