import type { Text } from '../en';
import type { Tellings } from '../telling';
import { refusals } from './refusals';

export const audit: Text['audit'] = {
  timeline: '时间线',
  history: '历史',
  events: '事件',
  noEvents: '没有符合条件的事件。',
  filters: '筛选',
  kind: '类型',
  anyKind: '全部',
  day: '营业日',
  from: '从',
  to: '至',
  about: (thing) => `关于 ${thing}`,
  postedTo: (account) => `记入 ${account}`,
  by: (actor) => `操作人：${actor}`,
  recorded: (position, at) => `事件 ${position}，记录于 ${at}`,
  balances: '余额',
  noAccounts: '还没有资金往来。',
  account: '科目',
  debit: '借方',
  credit: '贷方',
  inChips: (amount) => `筹码 ${amount}`,
};

export const coreEvents: Tellings<'core'> = {
  'core.command_refused': ['请求被拒绝', (e) => `一个请求被拒绝：${refusals[e.code]}`],
  'core.nothing_changed': ['请求无变化', () => '一个请求未产生任何变化'],
  'core.batch_committed': ['批量操作', (e) => `记录了一批共 ${e.replies.length} 条指令`],
  'core.deadline_passed': ['时限已到', (e, s) => `${s.name(e.subject)} 的时限已到`],
  'core.action_undone': ['撤销操作', (e) => `从事件 ${e.action} 开始的操作已撤销`],
  'core.key_destroyed': ['销毁密钥', () => '一个人的密钥已销毁'],
};

export const organisationEvents: Tellings<'organisation'> = {
  'organisation.founded': ['建账', (e) => `${e.name} 以 ${e.currency} 建账`],
  'organisation.venue_opened': [
    '创建门店',
    (e) => `创建了门店 ${e.name}（${e.code}），时区为 ${e.zone}`,
  ],
  'organisation.venue_changed': ['修改门店', (e) => `门店 ${e.name} 的设置已修改`],
  'organisation.forked': [
    '恢复账目',
    (e) => `账目从截至事件 ${e.position} 的副本继续，收据系列为 ${e.series}`,
  ],
};
