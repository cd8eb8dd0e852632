import type { chain as api } from '@api';
import type { Tellings } from '../telling';
import { because } from './because';

const standings: Record<api.Standing, string> = {
  in_step: '已同步',
  restored: '已从副本恢复',
  diverged: '与总部不一致',
  superseded: '已被恢复的副本取代',
  code_taken: '代码已被占用',
  origin_taken: '来源编号已被占用',
};

export const chain = {
  title: '连锁',
  venues: '门店',
  revenue: '营收',
  erasures: '数据抹除',
  reconciliation: '对账',
  standards: '统一设置',
  byHeadOffice: '由总部设定',
  keptAt: (venue: string) => `此钱包由 ${venue} 保管。`,
  outOfReach: (venue: string) => `此钱包由 ${venue} 保管，目前无法连接。所示数字仅为本店部分。`,
  link: '所有门店通用链接',
  linkHint: (chain: string) => `一天内可供一部手机登录，以便在 ${chain} 的任一门店排队。`,
  myLink: '其他门店的排队',
};

export const chainEvents: Tellings<'chain' | 'roaming'> = {
  'chain.joined': ['加入连锁', (e) => `账目已加入 ${e.organisation}`],
  'chain.standing_changed': ['连锁状态', (e) => `与总部的状态：${standings[e.standing]}`],
  'chain.directory_read': ['总部更新', () => '已接收总部的更新'],
  'chain.peer_saved': ['连锁门店', (e) => `${e.peer.name} 是连锁门店`],
  'chain.standard_set': ['总部设定', (e, s) => `${s.name(e.subject_id)} 现由总部设定`],
  'chain.home_named': [
    '钱包所属门店',
    (e, s) => `${s.name(e.player_id)} 的钱包由 ${s.name(e.home_id)} 保管`,
  ],
  'chain.venue_cloned': ['复制门店', (e, s) => `本店已按 ${s.name(e.source_id)} 设置`],
  'roaming.hold_asked': [
    '请求预留',
    (e, s) => `已请 ${s.name(e.home_id)} 预留 ${s.name(e.player_id)} 的 ${s.money(e.amount)} 余额`,
  ],
  'roaming.hold_captured': [
    '访客余额消费',
    (e, s) => `${s.name(e.player_id)} 使用了其在 ${s.name(e.home_id)} 的 ${s.money(e.amount)} 余额`,
  ],
  'roaming.hold_voided': [
    '放弃预留',
    (e, s) => `已放弃 ${s.name(e.player_id)} 在 ${s.name(e.home_id)} 的余额预留`,
  ],
  'roaming.sent_home': [
    '余额转回',
    (e, s) =>
      `${s.money(e.amount)} 及奖励已转入 ${s.name(e.player_id)} 在 ${s.name(e.home_id)} 的钱包`,
  ],
  'roaming.debt_adjusted': [
    '欠款已更正',
    (e, s) => `${s.name(e.peer_id)} 的欠款调整了 ${s.money(e.amount)}：${e.reason}`,
  ],
  'roaming.sent_back': [
    '余额退回',
    (e, s) => `${s.name(e.home_id)} 已删除 ${s.name(e.player_id)}，${s.money(e.amount)} 被退回`,
  ],
  'roaming.venue_paid': [
    '向门店付款',
    (e, s) => `已通过银行转账向 ${s.name(e.peer_id)} 支付 ${s.money(e.amount)}`,
  ],
  'roaming.notes_acknowledged': ['划转已确认', (e, s) => `${s.name(e.peer_id)} 确认了划转`],
  'roaming.notes_reopened': ['重发划转', (e, s) => `${s.name(e.peer_id)} 已恢复，划转将重新发送`],
  'roaming.hold_placed': [
    '预留余额',
    (e, s) => `已为 ${s.name(e.peer_id)} 预留 ${s.name(e.player_id)} 的 ${s.money(e.amount)} 余额`,
  ],
  'roaming.hold_taken': [
    '预留已扣款',
    (e, s) =>
      `${s.name(e.peer_id)} 扣取了 ${s.name(e.player_id)} 在该店消费的 ${s.money(e.amount)}`,
  ],
  'roaming.capture_covered': [
    '补扣丢失的预留',
    (e, s) =>
      `${s.name(e.player_id)} 的钱包补扣了在 ${s.name(e.peer_id)} 消费所欠的 ${s.money(e.amount)}`,
  ],
  'roaming.hold_released': [
    '解除预留',
    (e, s) =>
      `为 ${s.name(e.peer_id)} 预留的 ${s.money(e.amount)} 已退回 ${s.name(e.player_id)} 的钱包${because(e.reason)}`,
  ],
  'roaming.note_received': [
    '收到划转',
    (e, s) => `收到来自 ${s.name(e.peer_id)} 的 ${s.money(e.amount)}`,
  ],
  'roaming.wallet_frozen': ['冻结钱包', (e, s) => `${s.name(e.player_id)} 的钱包在恢复后被冻结`],
  'roaming.wallet_thawed': [
    '解冻钱包',
    (e, s) =>
      `${s.name(e.player_id)} 的钱包已核对并调整 ${s.signed(e.adjustment)}${because(e.reason)}`,
  ],
};
