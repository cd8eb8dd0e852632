import type { wallet } from '@api';
import { useLive } from '../../api/read';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Loaded } from '../../ui/Loaded';
import { Notice } from '../../ui/Notice';
import { useWhole, Whereabouts } from './home';

/** The credit that can be paid out or played, and a warning when `amount` would cost a bonus. */
export function Available({
  held: here,
  amount,
}: {
  held: wallet.WalletView;
  amount: number | null;
}) {
  const whole = useWhole(here);
  const { held } = whole;
  const t = useText().wallets;
  const { money } = useFormat();
  const costsBonus = held.free < held.base && (amount ?? 0) > held.free;
  return (
    <>
      <p>{t.available(whole.home === 'asked' ? '…' : money(held.available))}</p>
      <Whereabouts {...whole} />
      {costsBonus && <Notice tone="warning">{t.tied(money(held.free))}</Notice>}
    </>
  );
}

export function AvailableTo({ playerId, amount }: { playerId: string; amount: number | null }) {
  return (
    <Loaded reading={useLive('GET /api/v1/wallets/{player_id}', { player_id: playerId })}>
      {(held) => <Available held={held} amount={amount} />}
    </Loaded>
  );
}
