import type { wallet } from '@api';
import { useState } from 'react';
import { usePages } from '../../api/pages';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Badge, Money } from '../../ui/figures';
import { Card } from '../../ui/layout';
import { Listed } from '../../ui/Loaded';
import { useMay } from '../staff/caller';
import { methodOf } from './fields';
import { RefundDialog } from './RefundDialog';
import { useEarnings } from './TopUpDialog';

function DepositRow({ deposit, onRefund }: { deposit: wallet.Deposit; onRefund: () => void }) {
  const t = useText().wallets;
  const may = useMay();
  const { moment, money } = useFormat();
  const earned = useEarnings()(deposit);
  const { amount, refunded } = deposit;
  return (
    <li className="item">
      <div>
        <Money amount={amount} /> {earned && `+ ${earned}`}
        <p className="muted">
          {[moment(deposit.at), methodOf(deposit, t), deposit.reference]
            .filter(Boolean)
            .join(' · ')}
        </p>
        {refunded > 0 && <Badge>{t.deposits.refunded(money(refunded))}</Badge>}
      </div>
      {may.write && refunded < amount && <Button onPress={onRefund}>{t.refund.submit}</Button>}
    </li>
  );
}

export function Deposits({ playerId }: { playerId: string }) {
  const { deposits } = useText().wallets;
  const [refunding, setRefunding] = useState<wallet.Deposit>();
  const pages = usePages(
    'GET /api/v1/wallets/{player_id}/deposits',
    { player_id: playerId, limit: 10 },
    { cursor: 'before' },
  );
  return (
    <Card title={deposits.title}>
      <Listed pages={pages} items={(page) => page.deposits} empty={deposits.none}>
        {(all) => (
          <ul className="list">
            {all.map((made) => (
              <DepositRow key={made.id} deposit={made} onRefund={() => setRefunding(made)} />
            ))}
          </ul>
        )}
      </Listed>
      {refunding && (
        <RefundDialog
          playerId={playerId}
          deposit={refunding}
          onClose={() => setRefunding(undefined)}
        />
      )}
    </Card>
  );
}
