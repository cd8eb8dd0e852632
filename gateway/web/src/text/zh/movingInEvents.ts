import type { Tellings } from '../telling';

export const movingInEvents: Tellings<'moving_in'> = {
  'moving_in.member_imported': ['导入会员', (e, s) => `已从旧收银系统导入 ${s.name(e.player_id)}`],
  'moving_in.balances_brought_forward': [
    '期初余额',
    (e, s) =>
      `${s.name(e.player_id)} 转入余额 ${s.money(e.credit)}（积分：${e.points}，印花：${e.stamps}）`,
  ],
  'moving_in.item_imported': ['导入商品', (e, s) => `已从旧收银系统导入商品 ${s.name(e.item_id)}`],
  'moving_in.sale_imported': [
    '导入销售',
    (e, s) => `旧收银系统的账单 ${e.number} 售出 ${s.money(e.amount)}`,
  ],
  'moving_in.sale_corrected': [
    '更正导入的销售',
    (e, s) => `旧收银系统的账单 ${e.number} 更正了 ${s.signed(e.difference)}`,
  ],
  'moving_in.history_imported': [
    '导入销售记录',
    (e, s) => `已从旧收银系统导入 ${s.money(e.amount)} 的销售（账单：${e.invoices}）`,
  ],
};
