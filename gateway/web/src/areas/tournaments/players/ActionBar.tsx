import { useText } from '../../../text';
import { BustFlow } from '../bust/BustFlow';
import { BuyInFlow } from '../entry/BuyInFlow';
import { ExtraFlow } from '../extras/ExtraFlow';
import { FlowButton } from '../Flows';
import { useTournament } from '../useTournament';

/** Always in sight. A button that cannot be used now is disabled, so that the others stay put. */
export function ActionBar() {
  const t = useText().tournaments;
  const { status, deal, setup, rebuys_open, addons_open } = useTournament();
  const isOpen = { rebuy: rebuys_open, addon: addons_open };
  return (
    <div className="action-bar" role="group" aria-label={t.list.actions}>
      <FlowButton
        label={t.entry.buyIn}
        look="primary"
        disabled={deal !== null}
        flow={(close) => <BuyInFlow onClose={close} />}
      />
      <FlowButton
        label={t.bust.action}
        look="danger"
        disabled={status !== 'running'}
        flow={(close) => <BustFlow onClose={close} />}
      />
      {(['rebuy', 'addon'] as const).map(
        (kind) =>
          setup.pricing[kind] && (
            <FlowButton
              key={kind}
              label={t.tickets.kinds[kind]}
              disabled={!isOpen[kind]}
              flow={(close) => <ExtraFlow kind={kind} onClose={close} />}
            />
          ),
      )}
    </div>
  );
}
