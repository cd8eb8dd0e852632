import { because, methodsOf, type Tellings } from '../telling';
import { approved, paidBy } from './tillPhrases';

export const invoiceEvents: Tellings<'invoice'> = {
  'invoice.invoice_raised': [
    'Invois dibuka',
    (e, s) => `${e.session_id ? 'Invois meja' : 'Invois'} berjumlah ${s.money(e.payable)} dibuka`,
  ],
  'invoice.invoice_revised': [
    'Invois diubah',
    (e, s) =>
      e.was === e.payable
        ? `Satu invois diubah, dan kekal ${s.money(e.payable)}`
        : `Satu invois berubah daripada ${s.money(e.was)} kepada ${s.money(e.payable)}`,
  ],
  'invoice.lines_comped': [
    'Diberi percuma',
    (e, s) =>
      `${s.money(e.amount)} daripada satu invois diberi percuma${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.invoice_split': [
    'Invois dipecahkan',
    (e) => `Satu invois dipecahkan kepada ${e.parts.length} bahagian`,
  ],
  'invoice.split_withdrawn': [
    'Pecahan ditarik balik',
    () => 'Invois yang dipecahkan disatukan semula',
  ],
  'invoice.invoice_issued': [
    'Invois dikeluarkan',
    (e, s) => `Invois berjumlah ${s.money(e.payable)} dikeluarkan`,
  ],
  'invoice.payment_taken': [
    'Bayaran invois',
    (e, s) =>
      [
        `${s.money(e.amount)} dibayar`,
        methodsOf(e.tenders)
          .map((method) => paidBy[method])
          .join(' dan '),
        'untuk satu invois',
      ]
        .filter(Boolean)
        .join(' '),
  ],
  'invoice.invoice_paid': [
    'Invois dijelaskan',
    (e) => `Satu invois dibayar penuh, dengan resit ${e.receipt_number}`,
  ],
  'invoice.refunded': [
    'Bayaran balik',
    (e, s) =>
      e.is_void
        ? `Satu invois dibatalkan dan ${s.money(e.amount)} dipulangkan, dengan nota kredit ${e.credit_note}${approved(e, s)}${because(e.reason)}`
        : e.forgiven > 0
          ? `${s.money(e.forgiven)} ditolak daripada hutang dan ${s.money(e.amount)} dipulangkan, dengan nota kredit ${e.credit_note}${approved(e, s)}${because(e.reason)}`
          : `${s.money(e.amount)} dibayar balik, dengan nota kredit ${e.credit_note}${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.invoice_cancelled': [
    'Invois dibatalkan',
    (e, s) =>
      `Invois berjumlah ${s.money(e.amount)} dibatalkan${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.debt_written_off': [
    'Hutang dihapus kira',
    (e, s) => `Hutang ${s.money(e.amount)} dihapus kira${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.receipt_printed': ['Resit dicetak', (e) => `Resit ${e.receipt_number} dicetak`],
  'invoice.credit_note_printed': [
    'Nota kredit dicetak',
    (e) => `Nota kredit ${e.credit_note} dicetak`,
  ],
  'invoice.invoice_withdrawn': [
    'Invois ditarik balik',
    () => 'Satu invois ditarik balik sebelum dikeluarkan',
  ],
  'invoice.invoice_adjusted': [
    'Invois dilaraskan',
    (e, s) => `Angka sebuah invois dilaraskan supaya berjumlah ${s.money(e.payable)}`,
  ],
  'invoice.tab_joined': ['Tab dibilkan', () => 'Tab sebuah meja menjadi bilnya'],
  'invoice.tab_parted': ['Tab dibuka semula', () => 'Bil sebuah meja menjadi tabnya semula'],
};
