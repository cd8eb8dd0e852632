import type { upkeep } from '@api';
import { Link } from 'wouter';
import { usePolled } from '../../api/poll';
import { useText } from '../../text';
import { Dialog } from '../../ui/Dialog';
import { DialogButton } from '../../ui/DialogButton';
import { Notice } from '../../ui/Notice';
import { WarningList } from '../books/upkeep/WarningList';
import { useMay } from '../staff/caller';
import './alerts.css';
import { useAlerts } from './useAlerts';

const everyMs = 60_000;
const ofTheChain: upkeep.Warning[] = ['not_syncing', 'wallets_frozen'];

/** In the masthead for as long as the venue or the server needs looking after. */
export function Bell() {
  const t = useText();
  const may = useMay();
  const alerts = useAlerts();
  const warnings = usePolled('GET /api/v1/warnings', {}, everyMs).data?.warnings ?? [];
  const [first, ...others] = [...alerts, ...warnings.map((warning) => t.upkeep.warnings[warning])];
  if (!first) return null;

  const dialog = (close: () => void) => (
    <Dialog title={t.alerts.title} onClose={close}>
      {alerts.map(({ key, full, href }) => (
        <Notice key={key} tone="warning">
          <Link href={href} onClick={close}>
            {full}
          </Link>
        </Notice>
      ))}
      <WarningList warnings={warnings} />
      {warnings.some((warning) => ofTheChain.includes(warning)) && (
        <Link href="/chain" className="button" onClick={close}>
          {t.chain.title}
        </Link>
      )}
      {may.oversee && warnings.length > 0 && (
        <Link href="/books/status" className="button" data-look="primary" onClick={close}>
          {t.upkeep.open}
        </Link>
      )}
    </Dialog>
  );
  const label = others.length > 0 ? `${first.brief} +${others.length}` : first.brief;
  return (
    <div className="bell">
      <DialogButton look="quiet" icon="bell" label={label} dialog={dialog}>
        <span>{label}</span>
      </DialogButton>
    </div>
  );
}
