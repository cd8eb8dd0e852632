import type { invoice } from '@api';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { needsApproval } from '../../../api/approval';
import { call } from '../../../api/call';
import { useText } from '../../../text';
import { Loaded } from '../../../ui/Loaded';
import { Notice } from '../../../ui/Notice';
import { Steps } from '../Steps';

/** What a sale would come to, priced by the server and recorded nowhere. */
export function Proforma({ sale }: { sale: invoice.RaiseInvoice }) {
  const t = useText();
  const reading = useQuery({
    queryKey: ['dry run', 'sale', sale],
    queryFn: async () => (await call('POST /api/v1/invoices', sale, { dryRun: true })).data,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (needsApproval(reading.error)) return <Notice tone="info">{t.till.sale.needsManager}</Notice>;
  return <Loaded reading={reading}>{(bill) => <Steps bill={bill} />}</Loaded>;
}
