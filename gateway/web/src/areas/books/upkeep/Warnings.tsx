import type { upkeep } from '@api';
import { Link } from 'wouter';
import { usePolled } from '../../../api/poll';
import { useText } from '../../../text';
import { Dialog } from '../../../ui/Dialog';
import { DialogButton } from '../../../ui/DialogButton';
import { Notice } from '../../../ui/Notice';
import { useMay } from '../../staff/caller';

const everyMs = 60_000;
const ofTheChain: upkeep.Warning[] = ['not_syncing', 'wallets_frozen'];

export function WarningList({ warnings }: { warnings: upkeep.Warning[] }) {
  const words = useText().upkeep.warnings;
  return warnings.map((warning) => (
    <Notice key={warning} tone="warning">
      {words[warning].full}
    </Notice>
  ));
}

/** A mark in the masthead for as long as the server needs looking after. */
export function Warnings() {
  const { upkeep: words, chain } = useText();
  const may = useMay();
  const warnings = usePolled('GET /api/v1/warnings', {}, everyMs).data?.warnings ?? [];
  const [first, second] = warnings;
  if (!first) return null;

  const { brief } = words.warnings[first];
  const dialog = (close: () => void) => (
    <Dialog title={words.attention} onClose={close}>
      <WarningList warnings={warnings} />
      {warnings.some((warning) => ofTheChain.includes(warning)) && (
        <Link href="/chain" className="button" onClick={close}>
          {chain.title}
        </Link>
      )}
      {may.oversee && (
        <Link href="/books/status" className="button" data-look="primary" onClick={close}>
          {words.open}
        </Link>
      )}
    </Dialog>
  );
  const label = second ? `${brief} +${warnings.length - 1}` : brief;
  return (
    <div className="warnings">
      <DialogButton look="quiet" icon="warning" label={label} dialog={dialog}>
        <span>{label}</span>
      </DialogButton>
    </div>
  );
}
