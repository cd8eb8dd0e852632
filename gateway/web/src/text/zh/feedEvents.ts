import type { feed } from '@api';
import type { Tellings } from '../telling';
import { because } from './because';

const codes: Record<feed.Code, string> = {
  stack_mismatch: '筹码量不符',
  missing_sitting: '无入座记录',
  chips_mismatch: '筹码凭空增减',
  rake_above_rate: '抽水超过比例',
  rake_above_cap: '抽水超过封顶',
  shares_mismatch: '分摊与抽水不符',
  pot_mismatch: '下注与底池不符',
  hand_conflict: '同一手牌数字不同',
  unknown_money_type: '未知资金类型',
  unreadable: '无法读取',
};

const moves: Record<feed.Move, string> = {
  sit: '入座',
  top_up: '补码于',
  leave: '离开',
  other: '出现在',
};

export const feeds = { title: '线上', codes };

export const feedEvents: Tellings<'feed' | 'rakeback'> = {
  'feed.feed_added': ['添加数据源', (e, s) => `已添加数据源 ${s.name(e.feed_id)}`],
  'feed.feed_changed': ['修改数据源', (e, s) => `数据源 ${s.name(e.feed_id)} 的设置已修改`],
  'feed.money_type_mapped': [
    '对应资金类型',
    (e, s) => `${s.name(e.feed_id)}：资金类型 ${e.money_type} 对应 ${e.currency}`,
  ],
  'feed.outsider_met': [
    '发现线上玩家',
    (e, s) => `${s.name(e.feed_id)}：${s.name(e.player_id)} 首次出现`,
  ],
  'feed.outsider_identified': [
    '识别线上玩家',
    (e, s) => `${s.name(e.feed_id)}：${s.name(e.player_id)} 有了外部编号`,
  ],
  'feed.outsider_linked': [
    '关联线上玩家',
    (e, s) =>
      `${s.name(e.feed_id)}：${s.name(e.player_id)} ${e.member_id ? `已关联到 ${s.name(e.member_id)}` : '已取消关联'}`,
  ],
  'feed.table_reported': [
    '线上开桌',
    (e, s) => `${s.name(e.feed_id)}：牌桌 ${e.name ?? e.table_number} 已开桌`,
  ],
  'feed.seat_reported': [
    '线上座位变动',
    (e, s) => `${s.name(e.feed_id)}：${s.name(e.player_id)} ${moves[e.move]}牌桌 ${e.table_number}`,
  ],
  'feed.hand_played': ['线上手牌', (e, s) => `${s.name(e.feed_id)}：手牌 ${e.number} 已结束`],
  'feed.hand_disputed': [
    '手牌重复上报',
    (e, s) => `${s.name(e.feed_id)}：手牌 ${e.number} 以不同数字再次上报`,
  ],
  'feed.version_booked': [
    '手牌版本入账',
    (e, s) =>
      `${s.name(e.feed_id)}：手牌 ${e.number} 的版本 ${e.version} 已入账${because(e.reason)}`,
  ],
  'feed.history_reported': [
    '手牌记录',
    (e, s) => `${s.name(e.feed_id)}：已收到手牌 ${e.number} 的记录`,
  ],
  'feed.stay_revised': [
    '线上筹码重述',
    (e, s) => `${s.name(e.feed_id)}：${s.name(e.player_id)} 在牌桌 ${e.table_number} 的筹码已重述`,
  ],
  'feed.finding_raised': [
    '发现差异',
    (e, s) => `${s.name(e.feed_id)}：发现差异（${codes[e.code]}）`,
  ],
  'feed.finding_cleared': [
    '差异消除',
    (e, s) => `${s.name(e.feed_id)}：差异已消除（${codes[e.code]}）`,
  ],
  'feed.finding_written_off': [
    '差异核销',
    (e, s) => `${s.name(e.feed_id)}：差异已核销（${codes[e.code]}）${because(e.reason)}`,
  ],
  'feed.top_up_decided': [
    '更正线上补码',
    (e, s) =>
      `${s.name(e.feed_id)}：${s.name(e.player_id)} 在牌桌 ${e.table_number} 的补码已更正${because(e.reason)}`,
  ],
  'feed.message_set_aside': [
    '消息搁置',
    (e, s) => `${s.name(e.feed_id)}：一条无法读取的消息已搁置`,
  ],
  'rakeback.period_closed': [
    '返水结算',
    (e, s) => `${s.day(e.from)}至${s.day(e.to)}的返水共 ${s.money(e.total)}`,
  ],
  'rakeback.rakeback_counted': ['返水计算', (e, s) => `已计算 ${s.name(e.player_id)} 的返水`],
};
