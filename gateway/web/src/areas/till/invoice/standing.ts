import type { invoice } from '@api';

export interface BillDialogProps {
  bill: invoice.InvoiceView;
  onClose: () => void;
}

/** What can be done with an invoice as it stands. The server is the judge. */
export function standingOf(bill: invoice.InvoiceView) {
  const { status, children, lines } = bill;
  const isWhole = children.length === 0;
  const pending = isWhole && status === 'pending';
  const revisable = pending && bill.parent_id === null;
  const owed = isWhole && status === 'outstanding';
  const redeems = lines.some((line) => line.pay_with);
  const unreturned = bill.returned.some(
    (back) => back.quantity < (lines[back.line - 1]?.quantity ?? 0),
  );
  return {
    revisable,
    open: pending || owed,
    payable: pending || owed || (isWhole && status === 'written_off'),
    creditable: owed,
    issuable: pending && !redeems,
    splittable: revisable && !redeems && !lines.some((line) => line.tier_id),
    reunitable: !isWhole && children.every((child) => child.status === 'pending'),
    refundable:
      isWhole && status !== 'cancelled' && (bill.paid > bill.refunded || (redeems && unreturned)),
    voidable: status !== 'cancelled' && bill.written_off === 0,
  };
}
