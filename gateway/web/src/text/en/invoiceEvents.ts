import { because, methodsOf, type Tellings } from '../telling';
import { approved, paidBy } from './tillPhrases';

export const invoiceEvents: Tellings<'invoice'> = {
  'invoice.invoice_raised': [
    'Bill opened',
    (e, s) =>
      e.session_id
        ? `A table’s bill for ${s.money(e.payable)} was opened`
        : `A bill for ${s.money(e.payable)} was opened`,
  ],
  'invoice.invoice_revised': [
    'Bill changed',
    (e, s) =>
      e.was === e.payable
        ? `A bill was changed, and still comes to ${s.money(e.payable)}`
        : `A bill went from ${s.money(e.was)} to ${s.money(e.payable)}`,
  ],
  'invoice.lines_comped': [
    'Comp',
    (e, s) => `${s.money(e.amount)} of a bill was comped${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.invoice_split': ['Bill split', (e) => `A bill was split ${e.parts.length} ways`],
  'invoice.split_withdrawn': ['Split withdrawn', () => 'A split bill was put back together'],
  'invoice.invoice_issued': [
    'Bill issued',
    (e, s) => `A bill for ${s.money(e.payable)} was issued`,
  ],
  'invoice.payment_taken': [
    'Payment',
    (e, s) =>
      [
        `${s.money(e.amount)} was paid`,
        methodsOf(e.tenders)
          .map((method) => paidBy[method])
          .join(' and '),
        'towards a bill',
      ]
        .filter(Boolean)
        .join(' '),
  ],
  'invoice.invoice_paid': [
    'Bill paid',
    (e) => `A bill was paid in full, with receipt ${e.receipt_number}`,
  ],
  'invoice.refunded': [
    'Refund',
    (e, s) =>
      e.is_void
        ? `A bill was voided and ${s.money(e.amount)} given back, with credit note ${e.credit_note}${approved(e, s)}${because(e.reason)}`
        : `${s.money(e.amount)} was refunded, with credit note ${e.credit_note}${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.invoice_cancelled': [
    'Bill voided',
    (e, s) => `A bill for ${s.money(e.amount)} was voided${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.debt_written_off': [
    'Debt written off',
    (e, s) => `A debt of ${s.money(e.amount)} was written off${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.receipt_printed': ['Receipt printed', (e) => `Receipt ${e.receipt_number} was printed`],
  'invoice.invoice_withdrawn': [
    'Bill withdrawn',
    () => 'A bill was withdrawn before it was issued',
  ],
};
