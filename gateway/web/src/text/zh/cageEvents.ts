import type { cage } from '@api';
import { isNobody, type Say, type Tellings } from '../telling';
import { approved } from './tillPhrases';

export const slipKinds: Record<cage.SlipKind, string> = {
  buy_in: '买入',
  cash_out: '兑现',
  sale: '出售筹码',
  redemption: '兑回筹码',
  fill: '补码',
  credit: '退码',
  from_safe: '保险柜取出',
  to_safe: '存入保险柜',
  jackpot: '奖池派发',
  count: '盘点',
};

const tenders: Record<cage.Tender, string> = { cash: '现金', chips: '筹码', wallet: '钱包余额' };

const customer = (id: string, s: Say) => (isNobody(id) ? '散客' : ` ${s.name(id)} `);

const float = (e: Record<'cash' | 'chips', number>, s: Say) =>
  (['cash', 'chips'] as const)
    .filter((tender) => e[tender] > 0)
    .map((tender) => `${tenders[tender]} ${s.money(e[tender])}`)
    .join('、');

export const cageEvents: Tellings<'cage'> = {
  'cage.bought_in': [
    '牌桌买入',
    (e, s) =>
      `${s.name(e.player_id)} 用${tenders[e.tender]}${{ buyin: '买入', rebuy: '重购', addon: '加购' }[e.type]} ${s.money(e.amount)}`,
  ],
  'cage.cashed_out': [
    '牌桌兑现',
    (e, s) =>
      ({
        cash: `${s.name(e.player_id)} 兑现 ${s.money(e.amount)}`,
        chips: `${s.name(e.player_id)} 带筹码 ${s.money(e.amount)} 离桌`,
        wallet: `${s.name(e.player_id)} 兑现 ${s.money(e.amount)} 并存入钱包`,
      })[e.tender] + approved(e, s),
  ],
  'cage.chips_sold': [
    '出售筹码',
    (e, s) => `账房向${customer(e.player_id, s)}出售筹码 ${s.money(e.amount)}`,
  ],
  'cage.chips_redeemed': [
    '兑回筹码',
    (e, s) => `账房为${customer(e.player_id, s)}兑回筹码 ${s.money(e.amount)}`,
  ],
  'cage.table_filled': [
    '牌桌补码',
    (e, s) => `${s.name(e.table_id)} 号桌补码 ${s.money(e.amount)}`,
  ],
  'cage.table_credited': [
    '牌桌退码',
    (e, s) => `${s.name(e.table_id)} 号桌退码 ${s.money(e.amount)}`,
  ],
  'cage.taken_from_safe': ['保险柜取出', (e, s) => `账房从保险柜取出${float(e, s)}`],
  'cage.sent_to_safe': ['存入保险柜', (e, s) => `账房向保险柜存入${float(e, s)}`],
  'cage.jackpot_paid': [
    '派发奖池',
    (e, s) => `${s.name(e.player_id)} 从奖池获得${tenders[e.tender]} ${s.money(e.amount)}`,
  ],
  'cage.cage_counted': [
    '账房盘点',
    (e, s) =>
      e.cash_variance === 0 && e.chip_variance === 0
        ? `账房实点现金 ${s.money(e.cash)}、筹码 ${s.money(e.chips)}，没有差额`
        : `账房实点现金 ${s.money(e.cash)}（差额 ${s.signed(e.cash_variance)}）、筹码 ${s.money(e.chips)}（差额 ${s.signed(e.chip_variance)}）`,
  ],
  'cage.slip_voided': [
    '单据作废',
    (e, s) =>
      (isNobody(e.player_id)
        ? `一张 ${s.money(e.amount)} 的单据已作废（${slipKinds[e.kind]}）`
        : `${s.name(e.player_id)} 的一张 ${s.money(e.amount)} 单据已作废（${slipKinds[e.kind]}）`) +
      approved(e, s),
  ],
};
