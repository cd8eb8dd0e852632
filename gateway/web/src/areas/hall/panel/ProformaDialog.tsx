import type { hall, invoice } from '@api';
import { useDryRun } from '../../../api/dryRun';
import { useText } from '../../../text';
import { Dialog } from '../../../ui/Dialog';
import { Money } from '../../../ui/figures';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { Steps } from '../../till/Steps';
import { stopwatch } from '../meter';

function Bill({ bill }: { bill: invoice.InvoiceView }) {
  return (
    <>
      <ul>
        {bill.lines.map(({ kind, description, seconds, quantity, unit_price }, index) => (
          <li key={index} className="spread">
            {kind === 'item'
              ? `${quantity} × ${description}`
              : `${description} · ${stopwatch(seconds)}`}{' '}
            <Money amount={quantity * unit_price} />
          </li>
        ))}
      </ul>
      <Steps bill={bill} />
    </>
  );
}

/** The invoice that a stop would raise now, from a dry run of that stop. */
export function ProformaDialog({
  session,
  onClose,
}: {
  session: hall.SessionView;
  onClose: () => void;
}) {
  const t = useText().hall;
  const request = { session_id: session.id };
  const stopped = useDryRun('POST /api/v1/hall/sessions/{session_id}/stop', request);

  return (
    <Dialog title={t.actions.proforma} onClose={onClose}>
      <p className="muted">{t.about.proforma}</p>
      <Loaded reading={stopped}>
        {({ invoice }) => (invoice ? <Bill bill={invoice} /> : <Empty>{t.nothingToPay}</Empty>)}
      </Loaded>
    </Dialog>
  );
}
