import type { Tellings } from '../telling';
import { home } from './home';

export const homeEvents: Tellings<'home'> = {
  'home.game_started': ['牌局开始', (e) => `牌局 ${e.name} 已开始`],
  'home.game_renamed': ['牌局改名', (e) => `牌局 ${e.was} 改名为 ${e.name}`],
  'home.game_ended': ['牌局结束', (e, s) => `牌局 ${s.name(e.session_id)} 已结束`],
  'home.game_reopened': ['牌局重开', (e, s) => `牌局 ${s.name(e.session_id)} 已重新开启`],
  'home.game_archived': ['牌局归档', (e, s) => `牌局 ${s.name(e.session_id)} 已归档`],
  'home.game_restored': ['牌局恢复', (e, s) => `牌局 ${s.name(e.session_id)} 已从归档恢复`],
  'home.player_joined': [
    '玩家加入',
    (e, s) => `${s.name(e.player_id)} 加入了 ${s.name(e.session_id)}`,
  ],
  'home.player_removed': [
    '移出玩家',
    (e, s) => `${s.name(e.player_id)} 被移出 ${s.name(e.session_id)}`,
  ],
  'home.bought_in': ['买入', (e, s) => `${s.name(e.player_id)} 买入 ${s.money(e.amount)}`],
  'home.buy_in_corrected': [
    '更正买入',
    (e, s) => `${s.name(e.player_id)} 的买入由 ${s.money(e.was)} 更正为 ${s.money(e.amount)}`,
  ],
  'home.buy_in_voided': [
    '买入作废',
    (e, s) => `${s.name(e.player_id)} 的 ${s.money(e.was)} 买入已作废`,
  ],
  'home.chips_lent': [
    '借码',
    (e, s) =>
      `${s.name(e.from_player_id)} 借给 ${s.name(e.to_player_id)} 筹码 ${s.money(e.amount)}`,
  ],
  'home.credit_corrected': [
    '更正借码',
    (e, s) =>
      `${s.name(e.from_player_id)} 借给 ${s.name(e.to_player_id)} 的筹码由 ${s.money(e.was)} 更正为 ${s.money(e.amount)}`,
  ],
  'home.credit_voided': [
    '借码作废',
    (e, s) =>
      `${s.name(e.from_player_id)} 借给 ${s.name(e.to_player_id)} 的 ${s.money(e.was)} 已作废`,
  ],
  'home.cashed_out': [
    '兑现',
    (e, s) => `${s.name(e.player_id)} 兑现筹码 ${s.money(e.chips)}，结算额为 ${s.money(e.payout)}`,
  ],
  'home.cash_out_undone': [
    '撤销兑现',
    (e, s) => `${s.name(e.player_id)} 的 ${s.money(e.was)} 兑现已撤销`,
  ],
  'home.difference_shared': [
    '分摊差额',
    (e, s) => `筹码差额 ${s.money(e.difference)} 已${home.settlement.sharings[e.sharing]}`,
  ],
  'home.sharing_withdrawn': ['撤回分摊', (e, s) => `${s.name(e.session_id)} 的筹码差额已退回牌桌`],
  'home.banker_named': [
    '指定管账人',
    (e, s) => `${s.name(e.player_id)} 成为 ${s.name(e.session_id)} 的管账人`,
  ],
  'home.banker_dismissed': [
    '取消管账人',
    (e, s) => `${s.name(e.player_id)} 不再是 ${s.name(e.session_id)} 的管账人`,
  ],
  'home.payment_recorded': [
    '付款',
    (e, s) => `${s.name(e.from)} 向 ${s.name(e.to)} 支付 ${s.money(e.amount)}`,
  ],
  'home.payment_voided': [
    '付款作废',
    (e, s) => `${s.name(e.from)} 付给 ${s.name(e.to)} 的 ${s.money(e.was)} 已作废`,
  ],
  'home.ledger_imported': ['导入账本', (e, s) => `已从账本导入 ${s.name(e.session_id)}`],
  'home.results_merged': [
    '合并战绩',
    (e, s) => `${s.name(e.player_id)} 接收了重复档案的私人局战绩`,
  ],
};
