import type { wallet } from '@api';
import type { ReactNode } from 'react';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Figures, Money } from '../../ui/figures';
import { Card } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { Why } from '../audit/Why';
import { useWhole, Whereabouts } from './home';

export const rewards = ['points', 'stamps', 'tokens'] as const;

/** At the desk, each `opens` to the events that made it, if they are in these books. */
export function Balances({ held: here, opens }: { held: wallet.WalletView; opens?: boolean }) {
  const whole = useWhole(here);
  const { held } = whole;
  const t = useText().wallets;
  const { money, number } = useFormat();
  const owed = rewards
    .filter((unit) => held[`${unit}_owed`] > 0)
    .map((unit) => t.counts[unit](held[`${unit}_owed`]));
  const figure = (ledger: string, text: string) => {
    if (whole.home === 'asked') return '…';
    if (!opens || here.home) return text;
    return <Why of={{ account: `wallet:${ledger}:${held.player_id}` }}>{text}</Why>;
  };

  return (
    <>
      <Figures
        figures={[
          [t.holdings.base, figure('base', money(held.base))],
          [t.holdings.bonus, figure('bonus', money(held.bonus))],
          ...rewards.map((unit): [string, ReactNode] => [
            t.holdings[unit],
            figure('rewards', number(held[unit])),
          ]),
        ]}
      />
      <Whereabouts {...whole} />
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
