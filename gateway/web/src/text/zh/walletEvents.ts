import type { wallet } from '@api';
import { countedAs, type Counted, type Say, type Tellings } from '../telling';
import { because } from './because';
import { approved, paidBy } from './tillPhrases';

const units: Record<Counted, string> = {
  money: '个单位',
  points: '积分',
  stamps: '枚印花',
  tokens: '枚代币',
  chips: '枚筹码',
};

function rewards(e: wallet.RewardsChanged, s: Say) {
  const who = s.name(e.player_id);
  const what = `${Math.abs(e.count)} ${units[countedAs(e.unit)]}`;
  if (e.reason === 'earned') return `${who} 获得 ${what}`;
  if (e.reason === 'payment') return `${who} 使用了 ${what}`;
  if (e.reason === 'refund') return `已向 ${who} 退还 ${what}`;
  return e.count < 0 ? `${who} 被扣回 ${what}` : `${who} 获赠 ${what}`;
}

function bonus(e: wallet.BonusGranted, s: Say) {
  const credit = e.expires_at
    ? `赠送金 ${s.money(e.amount)}（有效期至 ${s.moment(e.expires_at)}）`
    : `赠送金 ${s.money(e.amount)}`;
  return [e.amount > 0 && credit, e.tokens > 0 && `代币 ${e.tokens} 枚`].filter(Boolean).join('、');
}

export const walletEvents: Tellings<'wallet'> = {
  'wallet.deposited': [
    '充值',
    (e, s) => `${s.name(e.player_id)} 用${paidBy[e.method]}充值 ${s.money(e.amount)}`,
  ],
  'wallet.deposit_refunded': [
    '充值退款',
    (e, s) =>
      e.paid_out === e.amount
        ? `已向 ${s.name(e.player_id)} 退还充值 ${s.money(e.amount)}${approved(e, s)}${because(e.reason)}`
        : `${s.name(e.player_id)} 退充值 ${s.money(e.amount)}，扣除已用赠送金后实退 ${s.money(e.paid_out)}${approved(e, s)}${because(e.reason)}`,
  ],
  'wallet.bonus_granted': [
    '发放赠送金',
    (e, s) =>
      e.deposit_id
        ? `${s.name(e.player_id)} 充值获得${bonus(e, s)}`
        : `${s.name(e.player_id)} 获得${bonus(e, s)}${approved(e, s)}${because(e.reason)}`,
  ],
  'wallet.bonus_expired': [
    '赠送金过期',
    (e, s) => `${s.name(e.player_id)} 的赠送金 ${s.money(e.amount)} 已过期`,
  ],
  'wallet.credit_spent': [
    '钱包支付',
    (e, s) => `${s.name(e.player_id)} 用钱包支付 ${s.money(e.amount)}`,
  ],
  'wallet.credit_returned': [
    '退回钱包',
    (e, s) => `${s.money(e.amount)} 已退回 ${s.name(e.player_id)} 的钱包`,
  ],
  'wallet.rewards_changed': [
    '积分、印花或代币',
    (e, s) => rewards(e, s) + approved(e, s) + because(e.note),
  ],
  'wallet.wallets_merged': ['合并钱包', (e, s) => `${s.name(e.player_id)} 接收了重复档案的钱包`],
  'wallet.deposit_untied': [
    '收回充值赠送金',
    (e, s) =>
      `${s.name(e.player_id)} 动用了充值中的 ${s.money(e.amount)}，被收回赠送金 ${s.money(e.bonus_taken_back + e.withheld)}`,
  ],
  'wallet.deposit_tied_again': [
    '退还充值赠送金',
    (e, s) => `${s.name(e.player_id)} 取回了充值赠送金 ${s.money(e.bonus + e.base)}`,
  ],
  'wallet.rakeback_paid': [
    '返水发放',
    (e, s) => `${s.name(e.player_id)} 获得返水 ${s.money(e.amount)}`,
  ],
  'wallet.withdrawn': [
    '钱包提现',
    (e, s) =>
      `${s.name(e.player_id)} 从钱包提现 ${s.money(e.amount)}，以${paidBy[e.method]}支付${approved(e, s)}${because(e.reason)}`,
  ],
};
