import { useText } from '../../text';
import { useMay } from '../staff/caller';
import { BustFlow } from './bust/BustFlow';
import { CorrectHitmenDialog } from './bust/CorrectHitmenDialog';
import { UndoBustDialog } from './bust/UndoBustDialog';
import { CountDialog } from './detail/CountDialog';
import type { Entrant } from './entrants';
import { BuyInFlow } from './entry/BuyInFlow';
import { ExtraFlow } from './extras/ExtraFlow';
import { eligibility, type Extra } from './extras/extras';
import type { Offer } from './Flows';
import { PayDialog } from './PayDialog';
import { useTournament } from './useTournament';

type Name = 'bust' | Extra | 'reenter' | 'pay' | 'count' | 'undoBust' | 'correct';

/** What the caller can do to a player as things stand. */
export function useOffers(): (player: Entrant) => Partial<Record<Name, Offer | false>> {
  const words = useText().tournaments;
  const may = useMay();
  const { id, status, setup, deal } = useTournament();

  return (player) => {
    if (!may.write) return {};
    const { bust_id, busted_at, due, owed_back } = player;
    const isPlaying = status === 'running' && player.seat !== null;
    const isOut = player.status === 'busted' && bust_id !== null && busted_at !== null;
    const hasEntryLeft = player.entries <= (setup.pricing.max_reentries ?? 0);
    const extra = (kind: Extra): Offer | false =>
      isPlaying &&
      !deal &&
      setup.pricing[kind] !== null &&
      (may.manage || eligibility(player, kind) !== 'no') && {
        label: words.tickets.kinds[kind],
        flow: (close) => <ExtraFlow kind={kind} player={player} onClose={close} />,
      };

    return {
      bust: isPlaying && {
        label: words.bust.action,
        look: 'danger',
        flow: (close) => <BustFlow player={player} onClose={close} />,
      },
      rebuy: extra('rebuy'),
      addon: extra('addon'),
      reenter: isOut &&
        !deal &&
        (player.may_reenter || (may.manage && hasEntryLeft)) && {
          label: words.entry.reenter,
          flow: (close) => <BuyInFlow player={player} onClose={close} />,
        },
      pay: due + owed_back > 0 && {
        label: (due > 0 ? words.pay : words.collect).action,
        look: 'primary',
        flow: (close) => <PayDialog tournamentId={id} player={player} onClose={close} />,
      },
      count: player.status === 'active' && {
        label: words.detail.count,
        flow: (close) => <CountDialog player={player} onClose={close} />,
      },
      undoBust: isOut && {
        label: words.bust.undo,
        icon: 'undo',
        flow: (close) => <UndoBustDialog player={player} bustId={bust_id} onClose={close} />,
      },
      correct: isOut && {
        label: words.bust.correct,
        flow: (close) => (
          <CorrectHitmenDialog player={player} bustId={bust_id} at={busted_at} onClose={close} />
        ),
      },
    };
  };
}
