import type { tournament } from '@api';
import type { Say, Tellings } from '../telling';
import { because } from './because';
import { approved } from './tillPhrases';

const statuses: Record<tournament.Status, string> = {
  registering: '正在报名，尚未开赛',
  running: '正在进行',
  bagged: '已封袋过夜',
  finished: '已结束',
  cancelled: '已取消',
};

const changes: Record<tournament.ClockAction, string> = {
  pause: '计时暂停',
  resume: '计时继续',
  jump: '计时已调整',
  hand_for_hand: '开始同步发牌',
  next_hand: '开始下一手',
  full_play: '结束同步发牌',
};

const tickets: Record<tournament.TicketKind, string> = {
  entry: '报名',
  reentry: '重新参赛',
  rebuy: '重购',
  addon: '加购',
};

const deals: Record<tournament.DealMethod, string> = {
  icm: '按 ICM ',
  chip_chop: '按筹码比例',
  even: '平均',
  custom: '按自定金额',
};

const names = (ids: string[], s: Say) => ids.map((id) => s.name(id)).join('、');

export const tournamentEvents: Tellings<'formats' | 'tournament'> = {
  'formats.part_saved': ['保存锦标赛组件', (e) => `已保存锦标赛组件 ${e.name}`],
  'formats.part_removed': ['删除锦标赛组件', (e) => `已删除锦标赛组件 ${e.name}`],
  'formats.template_saved': ['保存锦标赛模板', (e) => `已保存锦标赛模板 ${e.name}`],
  'formats.template_removed': ['删除锦标赛模板', (e) => `已删除锦标赛模板 ${e.name}`],
  'formats.season_saved': ['保存赛季', (e) => `已保存赛季 ${e.name}`],
  'tournament.tournament_added': ['创建锦标赛', (e) => `已创建锦标赛 ${e.setup.name}`],
  'tournament.tournament_changed': [
    '修改锦标赛',
    (e, s) => `已修改 ${s.name(e.tournament_id)} 的设置`,
  ],
  'tournament.status_changed': [
    '锦标赛状态变更',
    (e, s) => `${s.name(e.tournament_id)} ${statuses[e.status]}`,
  ],
  'tournament.tournament_cancelled': [
    '取消锦标赛',
    (e, s) => `${s.name(e.tournament_id)} 已取消${approved(e, s)}${because(e.reason)}`,
  ],
  'tournament.clock_set': [
    '调整锦标赛计时',
    (e, s) => `${s.name(e.tournament_id)} 第 ${e.level} 级：${changes[e.change]}`,
  ],
  'tournament.step_began': [
    '级别或休息开始',
    (e, s) =>
      e.is_break
        ? `${s.name(e.tournament_id)} 在第 ${e.level} 级后进入休息`
        : `${s.name(e.tournament_id)} 进入第 ${e.level} 级`,
  ],
  'tournament.overlay_changed': [
    '保底补差变更',
    (e, s) => `${s.name(e.tournament_id)} 的保底补差现为 ${s.money(e.overlay)}`,
  ],
  'tournament.player_entered': [
    '报名锦标赛',
    (e, s) => `${s.name(e.player_id)} 报名了 ${s.name(e.tournament_id)}`,
  ],
  'tournament.entry_withdrawn': [
    '撤回报名',
    (e, s) => `${s.name(e.player_id)} 在 ${s.name(e.tournament_id)} 的报名已撤回`,
  ],
  'tournament.ticket_sold': [
    '售出锦标赛票',
    (e, s) =>
      `${s.name(e.player_id)} 在 ${s.name(e.tournament_id)} 支付 ${s.money(e.amount)} ${tickets[e.kind]}，获得 ${e.chips} 筹码`,
  ],
  'tournament.ticket_refunded': [
    '锦标赛票退款',
    (e, s) =>
      `已向 ${s.name(e.player_id)} 退还 ${s.name(e.tournament_id)} 的${tickets[e.kind]}费用 ${s.money(e.amount)}${approved(e, s)}`,
  ],
  'tournament.chips_counted': [
    '清点筹码量',
    (e, s) => `${s.name(e.player_id)} 在 ${s.name(e.tournament_id)} 有 ${e.chips} 筹码`,
  ],
  'tournament.table_opened': [
    '锦标赛开桌',
    (e, s) => `${s.name(e.tournament_id)} 开了 ${e.table_number} 号桌`,
  ],
  'tournament.table_broken': [
    '锦标赛拆桌',
    (e, s) => `${s.name(e.tournament_id)} 的 ${e.table_number} 号桌已拆桌`,
  ],
  'tournament.table_restored': [
    '恢复锦标赛牌桌',
    (e, s) => `${s.name(e.tournament_id)} 的 ${e.table_number} 号桌已恢复`,
  ],
  'tournament.table_closed': [
    '锦标赛关桌',
    (e, s) => `${s.name(e.tournament_id)} 的 ${e.table_number} 号桌已关闭`,
  ],
  'tournament.break_order_set': [
    '设定拆桌顺序',
    (e, s) => `${s.name(e.tournament_id)} 的拆桌顺序为 ${e.tables.join('、')}`,
  ],
  'tournament.player_seated': [
    '锦标赛入座',
    (e, s) =>
      e.drawn
        ? `${s.name(e.player_id)} 在 ${s.name(e.tournament_id)} 抽到 ${e.table_number} 号桌 ${e.seat} 号座`
        : `${s.name(e.player_id)} 在 ${s.name(e.tournament_id)} 入座 ${e.table_number} 号桌 ${e.seat} 号座`,
  ],
  'tournament.player_unseated': [
    '锦标赛离座',
    (e, s) => `${s.name(e.player_id)} 让出了在 ${s.name(e.tournament_id)} 的座位`,
  ],
  'tournament.seats_redrawn': ['重新抽座', (e, s) => `${s.name(e.tournament_id)} 已重新抽座`],
  'tournament.players_busted': [
    '淘汰',
    (e, s) =>
      `${names(e.player_ids, s)} 在 ${s.name(e.tournament_id)} 被淘汰，剩余 ${e.remaining} 人`,
  ],
  'tournament.bust_undone': [
    '撤销淘汰',
    (e, s) => `已撤销 ${names(e.player_ids, s)} 在 ${s.name(e.tournament_id)} 的淘汰`,
  ],
  'tournament.bust_reworked': [
    '重算赏金',
    (e, s) => `已重算 ${names(e.player_ids, s)} 在 ${s.name(e.tournament_id)} 的赏金`,
  ],
  'tournament.deal_made': [
    '达成分奖协议',
    (e, s) => `${s.name(e.tournament_id)} 的剩余玩家同意${deals[e.method]}分奖${approved(e, s)}`,
  ],
  'tournament.deal_undone': [
    '撤销分奖协议',
    (e, s) => `已撤销 ${s.name(e.tournament_id)} 的分奖协议${approved(e, s)}`,
  ],
  'tournament.winnings_paid': [
    '发放奖金',
    (e, s) =>
      e.amount < 0
        ? `${s.name(e.player_id)} 退回了 ${s.name(e.tournament_id)} 的奖金 ${s.money(-e.amount)}`
        : `已向 ${s.name(e.player_id)} 发放 ${s.name(e.tournament_id)} 的奖金 ${s.money(e.amount)}`,
  ],
  'tournament.payout_voided': [
    '作废奖金发放',
    (e, s) =>
      `${s.name(e.tournament_id)} 向 ${s.name(e.player_id)} 发放的 ${s.money(e.amount)} 已作废${approved(e, s)}`,
  ],
};
