import type { invoice, terms } from '@api';
import type { Paper } from '../../text/en/paper';

type Priced = Omit<invoice.Figures, 'comp' | 'taxable'>;

/** The steps before the total, signed so that they add up to it. */
export function stepsOf(figures: Priced): [step: keyof Paper['steps'], amount: number][] {
  const less = (amount: number) => 0 - amount; // Never negative zero, which is written with a sign.
  return [
    ['subtotal', figures.subtotal],
    ['manual_discount', less(figures.manual_discount)],
    ['coupon_discount', less(figures.coupon_discount)],
    ['member_discount', less(figures.member_discount)],
    ['service_charge', figures.service_charge],
    ['tax', figures.tax - figures.included_tax],
    ['rounding', figures.rounding],
  ];
}

function clock(seconds: number): string {
  const two = (part: number) => String(Math.floor(part) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

export function nameOf(line: invoice.Line, words: Paper): string {
  if (line.kind === 'service') return words.steps.service_charge;
  if (line.kind === 'time') return words.tableTime(line.description, clock(line.seconds));
  return line.description;
}

/** What else is to be said of a line, under its name. */
export function detailOf(line: invoice.Line, words: Paper, money: (amount: number) => string) {
  const details = [
    line.quantity > 1 && `${line.quantity} × ${money(line.unit_price)}`,
    line.pay_with && `${words.methods[line.pay_with]}: ${line.units * line.quantity}`,
    line.is_share && words.share,
    line.comped && words.comped,
  ];
  return details.filter(Boolean).join(' · ');
}

export const moneyMethods: terms.Method[] = ['cash', 'card', 'e_wallet', 'bank_transfer'];

/** What was handed back to a tender: cash goes in whole steps, and a void returns the tip. */
export const handedBack = ({ amount, rounding, tip }: invoice.Repaid) => amount + rounding + tip;

export const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);
