import { because, methodsOf, type Tellings } from '../telling';
import { approved, paidBy } from './tillPhrases';

export const invoiceEvents: Tellings<'invoice'> = {
  'invoice.invoice_raised': [
    'Invoice opened',
    (e, s) =>
      e.session_id
        ? `A table’s invoice for ${s.money(e.payable)} was opened`
        : `An invoice for ${s.money(e.payable)} was opened`,
  ],
  'invoice.invoice_revised': [
    'Invoice changed',
    (e, s) =>
      e.was === e.payable
        ? `An invoice was changed, and still comes to ${s.money(e.payable)}`
        : `An invoice went from ${s.money(e.was)} to ${s.money(e.payable)}`,
  ],
  'invoice.lines_comped': [
    'Comp',
    (e, s) => `${s.money(e.amount)} of an invoice was comped${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.invoice_split': ['Invoice split', (e) => `An invoice was split ${e.parts.length} ways`],
  'invoice.split_withdrawn': ['Split withdrawn', () => 'A split invoice was put back together'],
  'invoice.invoice_issued': [
    'Invoice issued',
    (e, s) => `An invoice for ${s.money(e.payable)} was issued`,
  ],
  'invoice.payment_taken': [
    'Payment',
    (e, s) =>
      [
        `${s.money(e.amount)} was paid`,
        methodsOf(e.tenders)
          .map((method) => paidBy[method])
          .join(' and '),
        'towards an invoice',
      ]
        .filter(Boolean)
        .join(' '),
  ],
  'invoice.invoice_paid': [
    'Invoice paid',
    (e) => `An invoice was paid in full, with receipt ${e.receipt_number}`,
  ],
  'invoice.refunded': [
    'Refund',
    (e, s) =>
      e.is_void
        ? `An invoice was voided and ${s.money(e.amount)} given back, with credit note ${e.credit_note}${approved(e, s)}${because(e.reason)}`
        : e.forgiven > 0
          ? `${s.money(e.forgiven)} was taken off a debt and ${s.money(e.amount)} given back, with credit note ${e.credit_note}${approved(e, s)}${because(e.reason)}`
          : `${s.money(e.amount)} was refunded, with credit note ${e.credit_note}${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.invoice_cancelled': [
    'Invoice voided',
    (e, s) => `An invoice for ${s.money(e.amount)} was voided${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.debt_written_off': [
    'Debt written off',
    (e, s) => `A debt of ${s.money(e.amount)} was written off${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.receipt_printed': ['Receipt printed', (e) => `Receipt ${e.receipt_number} was printed`],
  'invoice.credit_note_printed': [
    'Credit note printed',
    (e) => `Credit note ${e.credit_note} was printed`,
  ],
  'invoice.invoice_withdrawn': [
    'Invoice withdrawn',
    () => 'An invoice was withdrawn before it was issued',
  ],
  'invoice.invoice_adjusted': [
    'Invoice adjusted',
    (e, s) => `An invoice’s figures were made to add up to ${s.money(e.payable)}`,
  ],
  'invoice.tab_joined': ['Tab billed', () => 'A table’s tab became its bill'],
  'invoice.tab_parted': ['Tab reopened', () => 'A table’s bill became its tab again'],
};
