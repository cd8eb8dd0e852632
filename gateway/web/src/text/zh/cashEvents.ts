import type { cash, Refusal } from '@api';
import { isNobody, type Say, type Tellings } from '../telling';
import { because } from './because';

const houseRules: Partial<Record<Refusal, string>> = {
  player_barred: '禁入限制',
  buyin_out_of_range: '牌桌的买入范围',
  must_bring_back: '带回筹码的规定',
  away_too_long: '暂离时限',
};

const seat = (e: { table_id: string; seat: number }, s: Say) =>
  `${s.name(e.table_id)} 号桌 ${e.seat} 号位`;

function tableChanged({ table_id, setup, was }: cash.TableChanged, s: Say) {
  const table = s.name(table_id);
  if (setup.table_number !== was.table_number)
    return `${was.table_number} 号桌改为 ${setup.table_number} 号桌`;
  if (setup.must_move_for && setup.must_move_for !== was.must_move_for)
    return `${table} 号桌成为 ${s.name(setup.must_move_for)} 号桌的必转桌`;
  if (setup.dealer_id && setup.dealer_id !== was.dealer_id)
    return `${s.name(setup.dealer_id)} 开始在 ${table} 号桌发牌`;
  return `${table} 号桌已修改`;
}

export const cashEvents: Tellings<'cash'> = {
  'cash.table_added': ['添加牌桌', (e) => `添加了 ${e.table_number} 号桌`],
  'cash.table_removed': ['撤下牌桌', (e, s) => `${s.name(e.table_id)} 号桌已撤下`],
  'cash.table_opened': [
    '开桌',
    (e, s) =>
      `${s.name(e.table_id)} 号桌${e.automatic ? '自动' : ''}开桌：${s.name(e.waitlist_id)}`,
  ],
  'cash.table_changed': ['修改牌桌', (e, s) => tableChanged(e, s)],
  'cash.table_breaking': [
    '拆桌',
    (e, s) =>
      e.automatic
        ? `${s.name(e.table_id)} 号桌人数不足，自动开始拆桌`
        : `${s.name(e.table_id)} 号桌开始拆桌`,
  ],
  'cash.table_closed': ['关桌', (e, s) => `${s.name(e.table_id)} 号桌已关闭`],
  'cash.table_restored': [
    '恢复牌桌',
    (e, s) =>
      `${s.name(e.table_id)} 号桌恢复为${{ open: '开放', breaking: '拆桌', closed: '关闭' }[e.status]}状态`,
  ],
  'cash.seat_held': [
    '留座',
    (e, s) =>
      isNobody(e.player_id)
        ? `员工预留了 ${seat(e, s)}`
        : {
            reservation: `已为 ${s.name(e.player_id)} 预留 ${seat(e, s)}`,
            call: `已叫 ${s.name(e.player_id)} 到 ${seat(e, s)}${because(e.reason)}`,
            must_move: `${s.name(e.player_id)} 须转到 ${seat(e, s)}`,
            seat_change: `已向 ${s.name(e.player_id)} 提供 ${seat(e, s)}`,
          }[e.kind],
  ],
  'cash.call_answered': [
    '正在赶来',
    (e, s) => `${s.name(e.player_id)} 正赶往 ${seat(e, s)}，座位保留至 ${s.time(e.until)}`,
  ],
  'cash.seat_released': [
    '取消留座',
    (e, s) =>
      isNobody(e.player_id)
        ? `${seat(e, s)}的预留已结束`
        : {
            taken: `${s.name(e.player_id)} 坐进了预留的 ${seat(e, s)}`,
            lapsed: `${s.name(e.player_id)} 未能按时到 ${seat(e, s)}`,
            passed: `${s.name(e.player_id)} 放弃了 ${seat(e, s)}`,
            withdrawn: `不再为 ${s.name(e.player_id)} 保留 ${seat(e, s)}`,
          }[e.release],
  ],
  'cash.player_sat': ['玩家入座', (e, s) => `${s.name(e.player_id)} 在 ${seat(e, s)}入座`],
  'cash.player_moved': [
    '玩家换座',
    (e, s) =>
      e.from_table_id === e.table_id
        ? `${s.name(e.player_id)} 从 ${e.from_seat} 号位换到 ${seat(e, s)}`
        : `${s.name(e.player_id)} 从 ${s.name(e.from_table_id)} 号桌换到 ${seat(e, s)}`,
  ],
  'cash.player_stood': ['玩家离桌', (e, s) => `${s.name(e.player_id)} 离开了 ${seat(e, s)}`],
  'cash.session_resumed': ['恢复场次', (e, s) => `${s.name(e.player_id)} 已恢复到 ${seat(e, s)}`],
  'cash.session_voided': [
    '场次作废',
    (e, s) => `${s.name(e.player_id)} 在 ${s.name(e.table_id)} 号桌的场次已作废`,
  ],
  'cash.player_away': [
    '玩家暂离',
    (e, s) => (e.was ? `${s.name(e.player_id)} 获准延长暂离` : `${s.name(e.player_id)} 暂时离桌`),
  ],
  'cash.player_back': ['玩家回座', (e, s) => `${s.name(e.player_id)} 回到了牌桌`],
  'cash.away_too_long': ['暂离超时', (e, s) => `${s.name(e.player_id)} 暂离已超时`],
  'cash.rule_overridden': [
    '破例放行',
    (e, s) =>
      `经理为 ${s.name(e.player_id)} 豁免了${houseRules[e.rule] ?? '一条店规'}：${e.reason}`,
  ],
  'cash.seat_change_requested': [
    '申请换座',
    (e, s) =>
      e.requested_seat === null
        ? `${s.name(e.player_id)} 申请换到 ${s.name(e.table_id)} 号桌的任意座位${because(e.reason)}`
        : `${s.name(e.player_id)} 申请换到 ${s.name(e.table_id)} 号桌 ${e.requested_seat} 号位${because(e.reason)}`,
  ],
  'cash.seat_change_marked': [
    '处理换座',
    (e, s) =>
      ({
        pending: `${s.name(e.player_id)} 的换座申请重新生效`,
        fulfilled: `${s.name(e.player_id)} 已按申请换座`,
        cancelled: `${s.name(e.player_id)} 的换座申请已取消`,
      })[e.status],
  ],
  'cash.preferences_changed': ['修改偏好玩法', (e, s) => `${s.name(e.player_id)} 的偏好玩法已修改`],
};
