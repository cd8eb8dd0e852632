import type { invoice, terms, wallet } from '@api';
import { sum } from '../bill';

/** What settles a bill by one method. Lines in points or stamps settle themselves. */
export function dueBy(method: terms.Method, bill: invoice.InvoiceView): number {
  if (method === 'cash') return bill.cash_due;
  const redeemed = bill.status === 'pending' ? bill.lines.filter((line) => line.pay_with) : [];
  return (
    bill.outstanding_amount + bill.written_off - sum(redeemed.map((line) => line.figures.payable))
  );
}

/** The most that each of a wallet's tenders can pay. */
export type Worth = Partial<Record<terms.Method, number>>;

/**
 * A visitor's credit is always offered, since only its home can say what it will pay. Their points
 * and tokens are spent only there.
 */
export const worthAway = (home?: wallet.WalletView): Worth => ({
  wallet: home && home.base + home.bonus > 0 ? home.base + home.bonus : Infinity,
});

/** Points that the bill's own lines cost are spoken for. */
export function worthOf(
  held: wallet.WalletView,
  settings: terms.Settings,
  bill: invoice.InvoiceView,
): Worth {
  const inPoints = bill.lines.filter((line) => line.pay_with === 'points');
  const points = held.points - sum(inPoints.map((line) => line.units * line.quantity));
  return {
    wallet: held.base + held.bonus,
    points: points * settings.point_value,
    tokens: held.tokens * settings.token_value,
  };
}

/** The exact amount, and the next few round ones that a customer might hand over. */
export function quickAmounts(due: number, exponent: number): number[] {
  const notes = [5, 10, 20, 50, 100].map((note) => note * 10 ** (exponent || 2));
  return [...new Set([due, ...notes.map((note) => Math.ceil(due / note) * note)])]
    .sort((a, b) => a - b)
    .slice(0, 4);
}
