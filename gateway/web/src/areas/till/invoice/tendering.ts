import type { invoice, terms } from '@api';
import { sum } from '../bill';

/** What settles a bill by one method. Lines in points or stamps settle themselves. */
export function dueBy(method: terms.Method, bill: invoice.InvoiceView): number {
  if (method === 'cash') return bill.cash_due;
  const redeemed = bill.status === 'pending' ? bill.lines.filter((line) => line.pay_with) : [];
  return (
    bill.outstanding_amount + bill.written_off - sum(redeemed.map((line) => line.figures.payable))
  );
}

/** The exact amount, and the next few round ones that a customer might hand over. */
export function quickAmounts(due: number, exponent: number): number[] {
  const notes = [5, 10, 20, 50, 100].map((note) => note * 10 ** (exponent || 2));
  return [...new Set([due, ...notes.map((note) => Math.ceil(due / note) * note)])]
    .sort((a, b) => a - b)
    .slice(0, 4);
}
