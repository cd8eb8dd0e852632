import { methodsOf, type Tellings } from '../telling';
import { because } from './because';
import { approved, paidBy } from './tillPhrases';

export const invoiceEvents: Tellings<'invoice'> = {
  'invoice.invoice_raised': [
    '新建账单',
    (e, s) => `新建了一张 ${s.money(e.payable)} 的${e.session_id ? '球台' : ''}账单`,
  ],
  'invoice.invoice_revised': [
    '修改账单',
    (e, s) =>
      e.was === e.payable
        ? `一张账单已修改，金额仍为 ${s.money(e.payable)}`
        : `一张账单由 ${s.money(e.was)} 变为 ${s.money(e.payable)}`,
  ],
  'invoice.lines_comped': [
    '免单',
    (e, s) => `一张账单免单 ${s.money(e.amount)}${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.invoice_split': ['拆分账单', (e) => `一张账单被拆成 ${e.parts.length} 份`],
  'invoice.split_withdrawn': ['撤回拆分', () => '拆分的账单已重新合并'],
  'invoice.invoice_issued': ['开出账单', (e, s) => `开出了一张 ${s.money(e.payable)} 的账单`],
  'invoice.payment_taken': [
    '收款',
    (e, s) =>
      e.tenders.length === 0
        ? `一张账单收款 ${s.money(e.amount)}`
        : `一张账单通过${methodsOf(e.tenders)
            .map((method) => paidBy[method])
            .join('、')}收款 ${s.money(e.amount)}`,
  ],
  'invoice.invoice_paid': ['账单结清', (e) => `一张账单已结清，收据号 ${e.receipt_number}`],
  'invoice.refunded': [
    '退款',
    (e, s) =>
      e.is_void
        ? `一张账单已作废并退还 ${s.money(e.amount)}，退款凭证 ${e.credit_note}${approved(e, s)}${because(e.reason)}`
        : e.forgiven > 0
          ? `欠款冲减 ${s.money(e.forgiven)}，退还 ${s.money(e.amount)}，退款凭证 ${e.credit_note}${approved(e, s)}${because(e.reason)}`
          : `已退款 ${s.money(e.amount)}，退款凭证 ${e.credit_note}${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.invoice_cancelled': [
    '账单作废',
    (e, s) => `一张 ${s.money(e.amount)} 的账单已作废${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.debt_written_off': [
    '核销欠款',
    (e, s) => `欠款 ${s.money(e.amount)} 已核销${approved(e, s)}${because(e.reason)}`,
  ],
  'invoice.receipt_printed': ['打印收据', (e) => `收据 ${e.receipt_number} 已打印`],
  'invoice.credit_note_printed': ['打印退款凭证', (e) => `退款凭证 ${e.credit_note} 已打印`],
  'invoice.invoice_withdrawn': ['撤回账单', () => '一张账单在开出前被撤回'],
  'invoice.invoice_adjusted': [
    '调整账单',
    (e, s) => `一张账单的各项金额已调整为合计 ${s.money(e.payable)}`,
  ],
  'invoice.tab_joined': ['挂账并入账单', () => '一张桌台的挂账成为其账单'],
  'invoice.tab_parted': ['恢复挂账', () => '一张桌台的账单恢复为挂账'],
};
