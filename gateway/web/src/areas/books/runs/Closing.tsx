import type { audit } from '@api';
import { Link } from 'wouter';
import { send } from '../../../api/send';
import { createStore, useStore } from '../../../base/store';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { Signed } from '../../../ui/figures';
import { Notice } from '../../../ui/Notice';
import { useMay } from '../../staff/caller';
import { ReasonDialog } from '../../till/ReasonDialog';

/** The reasons given in this tab. A report is of one moment, and goes on listing its notices. */
const reasons = createStore<Partial<Record<string, string>>>({});

/** A manager's way to close a notice, and then the reason that they gave. */
export function Closing({ notice, title }: { notice: audit.Finding; title: string }) {
  const t = useText();
  const words = t.books.findings;
  const may = useMay();
  const { subject_id, check, difference } = notice;
  const key = `${subject_id} ${check} ${difference}`;
  const given = useStore(reasons)[key];
  if (given) return <Notice tone="good">{words.closed(given)}</Notice>;
  // A feed's finding is decided on its feed's page.
  if (check === 'feeds')
    return (
      <Link className="button" href="/online">
        {t.feeds.title}
      </Link>
    );
  if (!may.manage || subject_id === null) return null;

  const close = async (reason: string) => {
    await send('POST /api/v1/notices/close', { subject_id, check, difference, reason });
    reasons.set({ ...reasons.get(), [key]: reason });
  };
  const dialog = (onClose: () => void) => (
    <ReasonDialog title={words.close} onSubmit={close} onClose={onClose}>
      <p className="spread">
        <strong>{title}</strong> <Signed amount={difference} />
      </p>
      <p className="muted">{words.closeHint}</p>
    </ReasonDialog>
  );
  return <DialogButton dialog={dialog}>{words.close}</DialogButton>;
}
