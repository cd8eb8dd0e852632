import { useQuery } from '@tanstack/react-query';
import { call } from '../api/call';
import { isRefused } from '../api/failures';
import { SharedGame } from '../areas/home/SharedGame';
import { useCaller } from '../areas/staff/caller';
import { ReceiptPaper } from '../areas/till/receipts/ReceiptPaper';
import { Loaded } from '../ui/Loaded';

/** An id does not say what it names, so the only way to know a receipt is to ask for it. */
async function receiptOrNull(invoice_id: string) {
  try {
    return (await call('GET /api/v1/invoices/{invoice_id}/receipt', { invoice_id })).data;
  } catch (error) {
    if (isRefused(error, 'not_found')) return null;
    throw error;
  }
}

/** What a shared link opens: a receipt, or else a game. */
export function Shared() {
  const subject = useCaller().shared ?? '';
  const reading = useQuery({
    queryKey: ['read', 'shared receipt', subject],
    queryFn: () => receiptOrNull(subject),
    enabled: (query) => query.state.data !== null,
  });
  return (
    <Loaded reading={reading}>
      {(receipt) => (receipt ? <ReceiptPaper receipt={receipt} /> : <SharedGame />)}
    </Loaded>
  );
}
