import { Link } from 'wouter';
import { useRead } from '../../../api/read';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Loaded } from '../../../ui/Loaded';
import { useMay } from '../../staff/caller';
import { CorrectButton } from './CorrectButton';

function CorrectStopped({ sessionId }: { sessionId: string }) {
  const { data } = useRead('GET /api/v1/hall/sessions/{session_id}', { session_id: sessionId });
  return data && <CorrectButton session={data} />;
}

/** The last session's invoice. Its times can be corrected for as long as that is pending. */
export function Unpaid({ invoiceId }: { invoiceId: string }) {
  const t = useText().hall;
  const format = useFormat();
  const may = useMay();
  return (
    <Loaded reading={useRead('GET /api/v1/invoices/{invoice_id}', { invoice_id: invoiceId })}>
      {({ status, session_id, outstanding_amount }) => (
        <div className="pad apart">
          <Link href={`/invoices/${invoiceId}`} className="button">
            {t.groups.unpaid} · {format.money(outstanding_amount)}
          </Link>
          {may.write && status === 'pending' && session_id && (
            <CorrectStopped sessionId={session_id} />
          )}
        </div>
      )}
    </Loaded>
  );
}
