// A visitor's wallet is kept at another venue. These books have only what has yet to be sent there.
import type { wallet } from '@api';
import { useQuery } from '@tanstack/react-query';
import { call } from '../../api/call';
import { usePast } from '../../api/past';
import type { Reading } from '../../api/read';
import { useText } from '../../text';
import { Notice } from '../../ui/Notice';
import { useCaller } from '../staff/caller';

const everyMs = 5000;

/** The wallet as its home has it. Nothing is asked for one that is kept here. */
export function useHome(here: wallet.WalletView | undefined): Reading<wallet.WalletView> {
  const isMine = useCaller().role === 'member';
  const isPresent = !usePast();
  const { data } = useQuery({
    // Not under `read`, or every command would wait for a home that is out of reach.
    queryKey: ['home wallet', here],
    // A failure is kept as data, so that its notice does not flicker with each new attempt.
    queryFn: () =>
      (isMine
        ? call('GET /api/v1/me/wallet/home', {})
        : call('GET /api/v1/wallets/{player_id}/home', { player_id: here?.player_id ?? '' })
      ).then(
        ({ data }) => ({ data, error: null }),
        (error: unknown) => ({ data: undefined, error: error as Error }),
      ),
    enabled: isPresent && Boolean(here?.home),
    refetchInterval: everyMs,
    gcTime: 0,
  });
  return data ?? { data: undefined, error: null };
}

const figures = [
  'base',
  'bonus',
  'free',
  'available',
  'points',
  'stamps',
  'tokens',
  'points_owed',
  'stamps_owed',
  'tokens_owed',
] as const;

export function together(here: wallet.WalletView, home: wallet.WalletView): wallet.WalletView {
  const whole = { ...here, is_frozen: here.is_frozen || home.is_frozen };
  for (const figure of figures) whole[figure] += home[figure];
  return whole;
}

interface Whole {
  /** What is here, and what is at its home once that has answered. */
  held: wallet.WalletView;
  home?: 'asked' | 'reached' | 'out of reach';
}

export function useWhole(here: wallet.WalletView): Whole {
  const { data, error } = useHome(here);
  const past = usePast();
  if (!here.home || past) return { held: here };
  if (data) return { held: together(here, data), home: 'reached' };
  return { held: here, home: error ? 'out of reach' : 'asked' };
}

/** Says whose books a wallet is in, and what keeps it from being spent. */
export function Whereabouts({ held, home }: Whole) {
  const t = useText();
  return (
    <>
      {held.home &&
        (home === 'out of reach' ? (
          <Notice tone="warning">{t.chain.outOfReach(held.home)}</Notice>
        ) : (
          <Notice tone="info">{t.chain.keptAt(held.home)}</Notice>
        ))}
      {held.is_frozen && <Notice tone="warning">{t.refusals.wallet_frozen}</Notice>}
    </>
  );
}
