import type { wallet } from '@api';
import { useText } from '../../text';
import { DialogButton } from '../../ui/DialogButton';
import { CompDialog } from './CompDialog';
import { PayOutDialog } from './PayOutDialog';
import { RewardsDialog } from './RewardsDialog';
import { StampsDialog } from './StampsDialog';
import { TopUpDialog } from './TopUpDialog';

/** What the desk does all evening. */
export function UsualButtons({ playerId }: { playerId: string }) {
  const t = useText().wallets;
  return (
    <>
      <DialogButton
        look="primary"
        icon="plus"
        dialog={(close) => <TopUpDialog playerId={playerId} onClose={close} />}
      >
        {t.topUp.title}
      </DialogButton>
      <DialogButton dialog={(close) => <StampsDialog playerId={playerId} onClose={close} />}>
        {t.stamps.title}
      </DialogButton>
    </>
  );
}

/** What takes a manager, or a manager's PIN. */
export function ApprovedButtons({ held }: { held: wallet.WalletView }) {
  const t = useText().wallets;
  const playerId = held.player_id;
  return (
    <>
      <DialogButton dialog={(close) => <CompDialog playerId={playerId} onClose={close} />}>
        {t.comp.title}
      </DialogButton>
      <DialogButton dialog={(close) => <RewardsDialog playerId={playerId} onClose={close} />}>
        {t.rewards}
      </DialogButton>
      <DialogButton
        disabled={held.base === 0 && !held.home}
        dialog={(close) => <PayOutDialog held={held} onClose={close} />}
      >
        {t.payOut.title}
      </DialogButton>
    </>
  );
}
