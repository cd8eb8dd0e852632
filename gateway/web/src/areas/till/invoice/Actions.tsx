import type { invoice } from '@api';
import { useState, type ComponentType } from 'react';
import { useSearchParams } from 'wouter';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { IssueDialog, VoidDialog, WriteOffDialog } from './endings';
import { PayDialog } from './PayDialog';
import { RefundDialog } from './RefundDialog';
import { SplitDialog } from './SplitDialog';
import { standingOf, type BillDialogProps } from './standing';

const dialogs = {
  pay: PayDialog,
  split: SplitDialog,
  issue: IssueDialog,
  refund: RefundDialog,
  writeOff: WriteOffDialog,
  void: VoidDialog,
} satisfies Record<string, ComponentType<BillDialogProps>>;

/** A dialog outlives its button, which its own command may take away. `?pay` or `?refund` opens one. */
export function Actions({ bill }: { bill: invoice.InvoiceView }) {
  const { till, common } = useText();
  const can = standingOf(bill);
  const [search] = useSearchParams();
  const [open, setOpen] = useState<keyof typeof dialogs | null>(() => {
    if (search.has('pay') && can.payable) return 'pay';
    return search.has('refund') && can.refundable ? 'refund' : null;
  });
  const Open = open && dialogs[open];
  const putBack = () => send('DELETE /api/v1/invoices/{invoice_id}/split', { invoice_id: bill.id });

  return (
    <>
      {can.payable && (
        <Button look="primary" onPress={() => setOpen('pay')}>
          {till.pay.title}
        </Button>
      )}
      {can.splittable && <Button onPress={() => setOpen('split')}>{till.split.title}</Button>}
      {can.reunitable && (
        <Button icon="undo" onPress={putBack}>
          {till.split.putBack}
        </Button>
      )}
      {can.issuable && <Button onPress={() => setOpen('issue')}>{till.invoice.issue}</Button>}
      {(can.refundable || can.creditable) && (
        <Button onPress={() => setOpen('refund')}>
          {can.refundable ? till.refund.title : till.refund.credit}
        </Button>
      )}
      {can.open && (
        <Button look="danger" onPress={() => setOpen('writeOff')}>
          {till.invoice.writeOff}
        </Button>
      )}
      {can.voidable && (
        <Button look="danger" onPress={() => setOpen('void')}>
          {common.void}
        </Button>
      )}
      {Open && <Open bill={bill} onClose={() => setOpen(null)} />}
    </>
  );
}
