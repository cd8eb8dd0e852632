import type { wallet } from '@api';
import { useEffect, useState } from 'react';
import { cache } from '../../api/cache';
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
import { stateOf } from './Statement';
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

const route = 'GET /api/v1/wallets/{player_id}/deposits';

/** No deposit or refund leaves the wallet as it was, so the list follows the wallet's socket. */
export function Deposits({ held }: { held: wallet.WalletView }) {
  const { deposits } = useText().wallets;
  const [refunding, setRefunding] = useState<wallet.Deposit>();
  const playerId = held.player_id;
  const pages = usePages(route, { player_id: playerId, limit: 10 }, { cursor: 'before' });
  const state = stateOf(held);
  useEffect(() => void cache.invalidateQueries({ queryKey: ['read', route] }), [state]);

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
