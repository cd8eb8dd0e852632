import { because, methodsOf, type Tellings } from '../telling';
import { approved, paidBy } from './tillPhrases';

export const invoiceEvents: Tellings<'invoice'> = {
  'invoice.invoice_raised': [
    'Factura abierta',
    (e, s) =>
      e.session_id
        ? `Se abrió la factura de una mesa, por ${s.money(e.payable)}`
        : `Se abrió una factura de ${s.money(e.payable)}`,
  ],
  'invoice.invoice_revised': [
    'Factura modificada',
    (e, s) =>
      e.was === e.payable
        ? `Se modificó una factura, que sigue en ${s.money(e.payable)}`
        : `Una factura pasó de ${s.money(e.was)} a ${s.money(e.payable)}`,
  ],
  'invoice.lines_comped': [
    'Cortesía',
    (e, s) =>
      `Una factura tuvo ${s.money(e.amount)} de cortesía${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.invoice_split': [
    'Factura dividida',
    (e) => `Se dividió una factura en ${e.parts.length} partes`,
  ],
  'invoice.split_withdrawn': ['División deshecha', () => 'Se volvió a unir una factura dividida'],
  'invoice.invoice_issued': [
    'Factura emitida',
    (e, s) => `Se emitió una factura de ${s.money(e.payable)}`,
  ],
  'invoice.payment_taken': [
    'Pago de una factura',
    (e, s) =>
      [
        `Una factura recibió un pago de ${s.money(e.amount)}`,
        methodsOf(e.tenders)
          .map((method) => paidBy[method])
          .join(' y '),
      ]
        .filter(Boolean)
        .join(' '),
  ],
  'invoice.invoice_paid': [
    'Factura pagada',
    (e) => `Se saldó una factura, con el recibo ${e.receipt_number}`,
  ],
  'invoice.refunded': [
    'Reembolso',
    (e, s) =>
      e.is_void
        ? `Se anuló una factura con devolución de ${s.money(e.amount)}, en la nota de crédito ${e.credit_note}${approved(e, s)}${because(e.reason)}`
        : e.forgiven > 0
          ? `Se restó ${s.money(e.forgiven)} de una deuda y se devolvió ${s.money(e.amount)}, en la nota de crédito ${e.credit_note}${approved(e, s)}${because(e.reason)}`
          : `Se hizo un reembolso de ${s.money(e.amount)}, en la nota de crédito ${e.credit_note}${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.invoice_cancelled': [
    'Factura anulada',
    (e, s) => `Se anuló una factura de ${s.money(e.amount)}${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.debt_written_off': [
    'Deuda incobrable',
    (e, s) =>
      `Se dio por incobrable una deuda de ${s.money(e.amount)}${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.receipt_printed': ['Recibo impreso', (e) => `Se imprimió el recibo ${e.receipt_number}`],
  'invoice.credit_note_printed': [
    'Nota de crédito impresa',
    (e) => `Se imprimió la nota de crédito ${e.credit_note}`,
  ],
  'invoice.invoice_withdrawn': [
    'Factura retirada',
    () => 'Se retiró una factura antes de emitirla',
  ],
  'invoice.invoice_adjusted': [
    'Factura ajustada',
    (e, s) => `Se ajustaron las cifras de una factura para que sumen ${s.money(e.payable)}`,
  ],
  'invoice.tab_joined': ['Cuenta facturada', () => 'La cuenta de una mesa pasó a ser su factura'],
  'invoice.tab_parted': [
    'Cuenta reabierta',
    () => 'La factura de una mesa volvió a ser su cuenta abierta',
  ],
};
