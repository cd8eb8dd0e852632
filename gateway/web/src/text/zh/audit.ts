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
  why: '这个数是怎么来的？',
  who: '操作人',
  when: '时间',
  where: '来源',
  since: (position) => `自事件 ${position} 起`,
  oneThing: '关于单个对象',
  oneVenue: '单个门店',
  net: '这些事件合计',
  netSoFar: '已显示的事件合计',
  marks: {
    refund: '退款',
    void: '作废',
    comp: '免单',
    override: '特批',
    correction: '更正',
    refusal: '拒绝',
  },
  marked: {
    refund: '退款',
    void: '作废',
    comp: '免单',
    override: '特批',
    correction: '更正',
    refusal: '拒绝',
  },
  leads: {
    title: '可能导致差额的事件',
    sameAmount: '金额与差额相同',
    none: '自上次点钞以来，没有退款、作废、免单或更正。',
    cutShort: '每类只列出最近 100 条。',
  },
  exceptions: {
    title: '异常',
    heading: '各员工的异常操作',
    none: '这些天没有异常记录。',
    approved: (n) => `${n} 笔经 PIN 批准`,
  },
  log: {
    title: '审计日志',
    none: '没有符合条件的记录。',
    person: '人员',
    anyone: '任何人',
    thisThing: '同一对象',
    outcome: '结果',
    outcomes: {
      done: '已完成',
      refused: '被拒绝',
      failed: '失败',
    },
    kinds: {
      sign_in: '登录',
      sign_out: '退出登录',
      approval: 'PIN 批准',
      access: '访问权限变更',
      command: '操作',
      read: '查看',
      export: '导出',
      tool: '工具运行',
      upkeep: '维护',
    },
  },
};

export const coreEvents: Tellings<'core'> = {
  'core.command_refused': ['请求被拒绝', (e) => `一个请求被拒绝：${refusals[e.code]}`],
  'core.nothing_changed': ['请求无变化', () => '一个请求未产生任何变化'],
  'core.batch_committed': ['批量操作', (e) => `记录了一批共 ${e.replies.length} 条指令`],
  'core.deadline_passed': ['时限已到', (e, s) => `${s.name(e.subject)} 的时限已到`],
  'core.action_undone': ['撤销操作', (e) => `从事件 ${e.action} 开始的操作已撤销`],
  'core.key_destroyed': ['销毁密钥', () => '一个人的密钥已销毁'],
};

export const organisationEvents: Tellings<'organisation' | 'timekeeping'> = {
  'organisation.founded': ['建账', (e) => `${e.name} 以 ${e.currency} 建账`],
  'organisation.venue_opened': [
    '创建门店',
    (e) => `创建了门店 ${e.name}（${e.code}），时区为 ${e.zone}`,
  ],
  'organisation.venue_changed': ['修改门店', (e) => `门店 ${e.name} 的设置已修改`],
  'organisation.venue_recoded': ['修改门店代码', (e) => `门店代码改为 ${e.code}`],
  'organisation.forked': [
    '恢复账目',
    (e) => `账目从截至事件 ${e.position} 的副本继续，收据系列为 ${e.series}`,
  ],
  'timekeeping.clock_set': [
    '设置时钟',
    (e, say) => `时钟已从 ${say.moment(e.was)} 调至 ${say.moment(e.time)}`,
  ],
};
