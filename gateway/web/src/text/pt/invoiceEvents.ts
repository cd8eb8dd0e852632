import { because, methodsOf, type Tellings } from '../telling';
import { approved, paidBy } from './tillPhrases';

export const invoiceEvents: Tellings<'invoice'> = {
  'invoice.invoice_raised': [
    'Fatura aberta',
    (e, s) =>
      e.session_id
        ? `A fatura de uma mesa foi aberta, no valor de ${s.money(e.payable)}`
        : `Uma fatura de ${s.money(e.payable)} foi aberta`,
  ],
  'invoice.invoice_revised': [
    'Fatura alterada',
    (e, s) =>
      e.was === e.payable
        ? `Uma fatura foi alterada, e continua em ${s.money(e.payable)}`
        : `Uma fatura passou de ${s.money(e.was)} para ${s.money(e.payable)}`,
  ],
  'invoice.lines_comped': [
    'Cortesia',
    (e, s) =>
      `Uma fatura teve ${s.money(e.amount)} de cortesia${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.invoice_split': [
    'Fatura dividida',
    (e) => `Uma fatura foi dividida em ${e.parts.length} partes`,
  ],
  'invoice.split_withdrawn': ['Divisão desfeita', () => 'Uma fatura dividida voltou a ser uma só'],
  'invoice.invoice_issued': [
    'Fatura emitida',
    (e, s) => `Uma fatura de ${s.money(e.payable)} foi emitida`,
  ],
  'invoice.payment_taken': [
    'Pagamento de fatura',
    (e, s) =>
      [
        `Uma fatura recebeu um pagamento de ${s.money(e.amount)}`,
        methodsOf(e.tenders)
          .map((method) => paidBy[method])
          .join(' e '),
      ]
        .filter(Boolean)
        .join(' '),
  ],
  'invoice.invoice_paid': [
    'Fatura paga',
    (e) => `Uma fatura foi quitada, com o recibo ${e.receipt_number}`,
  ],
  'invoice.refunded': [
    'Reembolso',
    (e, s) =>
      e.is_void
        ? `Uma fatura foi anulada com devolução de ${s.money(e.amount)}, na nota de crédito ${e.credit_note}${approved(e, s)}${because(e.reason)}`
        : e.forgiven > 0
          ? `Uma dívida foi abatida em ${s.money(e.forgiven)}, com devolução de ${s.money(e.amount)}, na nota de crédito ${e.credit_note}${approved(e, s)}${because(e.reason)}`
          : `Houve um reembolso de ${s.money(e.amount)}, na nota de crédito ${e.credit_note}${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.invoice_cancelled': [
    'Fatura anulada',
    (e, s) => `Uma fatura de ${s.money(e.amount)} foi anulada${approved(e, s)}${because(e.reason)}`,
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
  'invoice.credit_note_printed': [
    'Nota de crédito impressa',
    (e) => `A nota de crédito ${e.credit_note} foi impressa`,
  ],
  'invoice.invoice_withdrawn': [
    'Fatura retirada',
    () => 'Uma fatura foi retirada antes de ser emitida',
  ],
  'invoice.invoice_adjusted': [
    'Fatura ajustada',
    (e, s) => `Os valores de uma fatura foram ajustados para somar ${s.money(e.payable)}`,
  ],
  'invoice.tab_joined': ['Comanda faturada', () => 'A comanda de uma mesa virou sua fatura'],
  'invoice.tab_parted': ['Comanda reaberta', () => 'A fatura de uma mesa voltou a ser sua comanda'],
};
