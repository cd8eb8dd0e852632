import type { Tellings } from '../telling';
import { because } from './because';
import { approved } from './tillPhrases';

export const drawerEvents: Tellings<'drawer'> = {
  'drawer.drawer_named': ['命名钱箱', (e) => `一个钱箱被命名为 ${e.name}`],
  'drawer.shift_opened': [
    '开班',
    (e, s) =>
      e.float === 0
        ? `钱箱 ${s.name(e.drawer_id)} 已开班，没有备用金`
        : `钱箱 ${s.name(e.drawer_id)} 已开班，备用金 ${s.money(e.float)}`,
  ],
  'drawer.cash_moved': [
    '存入、支出或小费',
    (e, s) =>
      ({
        pay_in: `钱箱 ${s.name(e.drawer_id)} 存入 ${s.money(e.amount)}`,
        pay_out: `钱箱 ${s.name(e.drawer_id)} 支出 ${s.money(e.amount)}`,
        tip: `钱箱 ${s.name(e.drawer_id)} 收到小费 ${s.money(e.amount)}`,
        tip_paid: `钱箱 ${s.name(e.drawer_id)} 发放小费 ${s.money(e.amount)}`,
      })[e.kind] +
      approved(e, s) +
      because(e.reason),
  ],
  'drawer.shift_closed': [
    '交班',
    (e, s) =>
      `钱箱 ${s.name(e.drawer_id)} 已交班，实点 ${s.money(e.counted_cash)}，${e.variance === 0 ? '没有差额' : `${e.variance > 0 ? '长款' : '短款'} ${s.money(Math.abs(e.variance))}`}${because(e.note)}`,
  ],
};
