import type { counter } from '@api';
import type { Tellings } from '../telling';
import { because } from './because';
import { approved } from './tillPhrases';

const reasons: Record<counter.Reason, string> = {
  sale: '销售',
  voided: '作废',
  count: '盘点',
  delivery: '进货',
  waste: '损耗',
};

export const counterEvents: Tellings<'counter'> = {
  'counter.order_placed': [
    '下单',
    (e, s) => `${e.number} 号订单已${e.by_phone ? '通过手机' : ''}下单，金额 ${s.money(e.amount)}`,
  ],
  'counter.order_changed': [
    '修改订单',
    (e, s) => `${e.number} 号订单中的${e.name}已修改${approved(e, s)}`,
  ],
  'counter.order_voided': [
    '作废订单',
    (e, s) =>
      `${e.number} 号订单中的 ${e.quantity} × ${e.name} 已作废，金额 ${s.money(e.amount)}${approved(e, s)}${because(e.reason)}`,
  ],
  'counter.stock_moved': [
    '库存变动',
    (e, s) =>
      `${s.name(e.item_id)}的库存从 ${e.left - e.change} 变为 ${e.left}（${reasons[e.reason]}）${because(e.note)}`,
  ],
  'counter.low_mark_set': [
    '设置库存预警线',
    (e, s) => `${s.name(e.item_id)}的库存预警线设为 ${e.low_at}`,
  ],
  'counter.tracking_stopped': ['停止跟踪库存', (e, s) => `不再跟踪${s.name(e.item_id)}的库存`],
  'counter.item_sold_out': ['售罄', (e, s) => `${s.name(e.item_id)}被标为售罄`],
  'counter.item_back': ['恢复销售', (e, s) => `${s.name(e.item_id)}已恢复销售`],
  'counter.sticker_issued': ['生成点单码', (e) => `已为桌台 ${e.table} 生成点单码`],
  'counter.sticker_revoked': ['撤销点单码', (e) => `桌台 ${e.table} 的点单码已撤销`],
};
