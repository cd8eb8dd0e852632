import type { wallet } from '@api';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Figures, Money } from '../../ui/figures';
import { Card } from '../../ui/layout';
import { Notice } from '../../ui/Notice';

export const rewards = ['points', 'stamps', 'tokens'] as const;

export function Balances({ held }: { held: wallet.WalletView }) {
  const t = useText().wallets;
  const { money, number } = useFormat();
  const owed = rewards
    .filter((unit) => held[`${unit}_owed`] > 0)
    .map((unit) => t.counts[unit](held[`${unit}_owed`]));

  return (
    <>
      <Figures
        figures={[
          [t.holdings.base, money(held.base)],
          [t.holdings.bonus, money(held.bonus)],
          ...rewards.map((unit): [string, string] => [t.holdings[unit], number(held[unit])]),
        ]}
      />
      {owed.length > 0 && <Notice tone="warning">{t.owed(owed.join(', '))}</Notice>}
    </>
  );
}

export function Lots({ lots }: { lots: wallet.LotView[] }) {
  const t = useText().wallets;
  const { moment } = useFormat();
  if (lots.length === 0) return null;
  return (
    <Card title={t.holdings.bonus}>
      <p className="muted">{t.lots.order}</p>
      <ol className="list">
        {lots.map(({ id, left, expires_at }) => (
          <li key={id} className="item">
            <span>{expires_at ? t.lots.expires(moment(expires_at)) : t.lots.lasts}</span>
            <Money amount={left} />
          </li>
        ))}
      </ol>
    </Card>
  );
}
