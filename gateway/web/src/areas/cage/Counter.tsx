import { useText } from '../../text';
import { DialogButton } from '../../ui/DialogButton';
import { useMay } from '../staff/caller';
import { DropDialog } from './DropDialog';
import { ExchangeDialog } from './ExchangeDialog';
import { JackpotDialog } from './JackpotDialog';
import { SafeDialog } from './SafeDialog';
import { TrayDialog } from './TrayDialog';

/** Everything that can cross the counter, a button each. */
export function Counter({ jackpot }: { jackpot: number }) {
  const { cage } = useText();
  const may = useMay();
  return (
    <div className="counter">
      {(['sales', 'redemptions'] as const).map((kind) => (
        <DialogButton
          key={kind}
          look="primary"
          dialog={(close) => <ExchangeDialog kind={kind} onClose={close} />}
        >
          {cage[kind].title}
        </DialogButton>
      ))}
      {(['fills', 'credits'] as const).map((kind) => (
        <DialogButton key={kind} dialog={(close) => <TrayDialog kind={kind} onClose={close} />}>
          {cage[kind].title}
        </DialogButton>
      ))}
      <DialogButton dialog={(close) => <DropDialog onClose={close} />}>
        {cage.drop.title}
      </DialogButton>
      {may.manage && (
        <>
          <DialogButton dialog={(close) => <SafeDialog onClose={close} />}>
            {cage.safe.title}
          </DialogButton>
          <DialogButton dialog={(close) => <JackpotDialog fund={jackpot} onClose={close} />}>
            {cage.jackpot.title}
          </DialogButton>
        </>
      )}
    </div>
  );
}
