import { because, methodsOf, type Tellings } from '../telling';
import { approved, paidBy } from './tillPhrases';

export const invoiceEvents: Tellings<'invoice'> = {
  'invoice.invoice_raised': [
    'Conta aberta',
    (e, s) =>
      e.session_id
        ? `A conta de uma mesa foi aberta, no valor de ${s.money(e.payable)}`
        : `Uma conta de ${s.money(e.payable)} foi aberta`,
  ],
  'invoice.invoice_revised': [
    'Conta alterada',
    (e, s) =>
      e.was === e.payable
        ? `Uma conta foi alterada, e continua em ${s.money(e.payable)}`
        : `Uma conta passou de ${s.money(e.was)} para ${s.money(e.payable)}`,
  ],
  'invoice.lines_comped': [
    'Cortesia',
    (e, s) =>
      `Uma conta teve ${s.money(e.amount)} de cortesia${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.invoice_split': [
    'Conta dividida',
    (e) => `Uma conta foi dividida em ${e.parts.length} partes`,
  ],
  'invoice.split_withdrawn': ['Divisão desfeita', () => 'Uma conta dividida voltou a ser uma só'],
  'invoice.invoice_issued': [
    'Conta emitida',
    (e, s) => `Uma conta de ${s.money(e.payable)} foi emitida`,
  ],
  'invoice.payment_taken': [
    'Pagamento de conta',
    (e, s) =>
      [
        `Uma conta recebeu um pagamento de ${s.money(e.amount)}`,
        methodsOf(e.tenders)
          .map((method) => paidBy[method])
          .join(' e '),
      ]
        .filter(Boolean)
        .join(' '),
  ],
  'invoice.invoice_paid': [
    'Conta paga',
    (e) => `Uma conta foi quitada, com o recibo ${e.receipt_number}`,
  ],
  'invoice.refunded': [
    'Reembolso',
    (e, s) =>
      e.is_void
        ? `Uma conta foi anulada com devolução de ${s.money(e.amount)}, na nota de crédito ${e.credit_note}${approved(e, s)}${because(e.reason)}`
        : `Houve um reembolso de ${s.money(e.amount)}, na nota de crédito ${e.credit_note}${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.invoice_cancelled': [
    'Conta anulada',
    (e, s) => `Uma conta de ${s.money(e.amount)} foi anulada${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.debt_written_off': [
    'Dívida baixada',
    (e, s) =>
      `Uma dívida de ${s.money(e.amount)} foi baixada como perda${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.receipt_printed': [
    'Recibo impresso',
    (e) => `O recibo ${e.receipt_number} foi impresso`,
  ],
  'invoice.invoice_withdrawn': [
    'Conta retirada',
    () => 'Uma conta foi retirada antes de ser emitida',
  ],
};
