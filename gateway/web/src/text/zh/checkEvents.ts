import type { audit } from '@api';
import type { Tellings } from '../telling';

export const checks: Record<audit.Check, string> = {
  log: '日志',
  rows: '存储的数据行',
  journal: '日记账',
  discounts: '折扣',
  absorption: '明细尾差',
  cascade: '账单明细',
  baseline: '已付金额',
  receipts: '收据编号',
  drawers: '钱箱',
  chips: '筹码',
  prize_pools: '奖池',
  statement: '对账单',
  feeds: '线上数据源',
};

export const checkEvents: Tellings<'closes' | 'audit'> = {
  'closes.day_closed': ['日结', (e, s) => `${s.day(e.day)}的账目已日结`],
  'audit.finding_closed': [
    '关闭提示',
    (e, s) => `一项 ${s.signed(e.difference)} 的差异（${checks[e.check]}）已关闭：${e.reason}`,
  ],
  'audit.journal_adjusted': ['调整日记账', (e) => `日记账已调整（${e.accounts} 个科目）`],
};
