import { because, methodsOf, type Tellings } from '../telling';
import { approved, paidBy } from './tillPhrases';

export const invoiceEvents: Tellings<'invoice'> = {
  'invoice.invoice_raised': [
    'Cuenta abierta',
    (e, s) =>
      e.session_id
        ? `Se abrió la cuenta de una mesa, por ${s.money(e.payable)}`
        : `Se abrió una cuenta de ${s.money(e.payable)}`,
  ],
  'invoice.invoice_revised': [
    'Cuenta modificada',
    (e, s) =>
      e.was === e.payable
        ? `Se modificó una cuenta, que sigue en ${s.money(e.payable)}`
        : `Una cuenta pasó de ${s.money(e.was)} a ${s.money(e.payable)}`,
  ],
  'invoice.lines_comped': [
    'Cortesía',
    (e, s) =>
      `Una cuenta tuvo ${s.money(e.amount)} de cortesía${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.invoice_split': [
    'Cuenta dividida',
    (e) => `Se dividió una cuenta en ${e.parts.length} partes`,
  ],
  'invoice.split_withdrawn': ['División deshecha', () => 'Se volvió a unir una cuenta dividida'],
  'invoice.invoice_issued': [
    'Cuenta emitida',
    (e, s) => `Se emitió una cuenta de ${s.money(e.payable)}`,
  ],
  'invoice.payment_taken': [
    'Pago de una cuenta',
    (e, s) =>
      [
        `Una cuenta recibió un pago de ${s.money(e.amount)}`,
        methodsOf(e.tenders)
          .map((method) => paidBy[method])
          .join(' y '),
      ]
        .filter(Boolean)
        .join(' '),
  ],
  'invoice.invoice_paid': [
    'Cuenta pagada',
    (e) => `Se saldó una cuenta, con el recibo ${e.receipt_number}`,
  ],
  'invoice.refunded': [
    'Reembolso',
    (e, s) =>
      e.is_void
        ? `Se anuló una cuenta con devolución de ${s.money(e.amount)}, en la nota de crédito ${e.credit_note}${approved(e, s)}${because(e.reason)}`
        : `Se hizo un reembolso de ${s.money(e.amount)}, en la nota de crédito ${e.credit_note}${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.invoice_cancelled': [
    'Cuenta anulada',
    (e, s) => `Se anuló una cuenta de ${s.money(e.amount)}${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.debt_written_off': [
    'Deuda incobrable',
    (e, s) =>
      `Se dio por incobrable una deuda de ${s.money(e.amount)}${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.receipt_printed': ['Recibo impreso', (e) => `Se imprimió el recibo ${e.receipt_number}`],
  'invoice.invoice_withdrawn': ['Cuenta retirada', () => 'Se retiró una cuenta antes de emitirla'],
};
