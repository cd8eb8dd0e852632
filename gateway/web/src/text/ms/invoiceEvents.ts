import { because, methodsOf, type Tellings } from '../telling';
import { approved, paidBy } from './tillPhrases';

export const invoiceEvents: Tellings<'invoice'> = {
  'invoice.invoice_raised': [
    'Bil dibuka',
    (e, s) => `${e.session_id ? 'Bil meja' : 'Bil'} berjumlah ${s.money(e.payable)} dibuka`,
  ],
  'invoice.invoice_revised': [
    'Bil diubah',
    (e, s) =>
      e.was === e.payable
        ? `Satu bil diubah, dan kekal ${s.money(e.payable)}`
        : `Satu bil berubah daripada ${s.money(e.was)} kepada ${s.money(e.payable)}`,
  ],
  'invoice.lines_comped': [
    'Diberi percuma',
    (e, s) =>
      `${s.money(e.amount)} daripada satu bil diberi percuma${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.invoice_split': [
    'Bil dipecahkan',
    (e) => `Satu bil dipecahkan kepada ${e.parts.length} bahagian`,
  ],
  'invoice.split_withdrawn': [
    'Pecahan ditarik balik',
    () => 'Bil yang dipecahkan disatukan semula',
  ],
  'invoice.invoice_issued': [
    'Bil dikeluarkan',
    (e, s) => `Bil berjumlah ${s.money(e.payable)} dikeluarkan`,
  ],
  'invoice.payment_taken': [
    'Bayaran bil',
    (e, s) =>
      [
        `${s.money(e.amount)} dibayar`,
        methodsOf(e.tenders)
          .map((method) => paidBy[method])
          .join(' dan '),
        'untuk satu bil',
      ]
        .filter(Boolean)
        .join(' '),
  ],
  'invoice.invoice_paid': [
    'Bil dijelaskan',
    (e) => `Satu bil dibayar penuh, dengan resit ${e.receipt_number}`,
  ],
  'invoice.refunded': [
    'Bayaran balik',
    (e, s) =>
      e.is_void
        ? `Satu bil dibatalkan dan ${s.money(e.amount)} dipulangkan, dengan nota kredit ${e.credit_note}${approved(e, s)}${because(e.reason)}`
        : `${s.money(e.amount)} dibayar balik, dengan nota kredit ${e.credit_note}${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.invoice_cancelled': [
    'Bil dibatalkan',
    (e, s) => `Bil berjumlah ${s.money(e.amount)} dibatalkan${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.debt_written_off': [
    'Hutang dihapus kira',
    (e, s) => `Hutang ${s.money(e.amount)} dihapus kira${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.receipt_printed': ['Resit dicetak', (e) => `Resit ${e.receipt_number} dicetak`],
  'invoice.invoice_withdrawn': [
    'Bil ditarik balik',
    () => 'Satu bil ditarik balik sebelum dikeluarkan',
  ],
};
