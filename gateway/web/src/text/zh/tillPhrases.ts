import type { terms } from '@api';
import type { Approvable, Say } from '../telling';

export const paidBy: Record<terms.Method, string> = {
  cash: '现金',
  card: '银行卡',
  e_wallet: '电子钱包',
  bank_transfer: '银行转账',
  wallet: '钱包余额',
  points: '积分',
  stamps: '印花',
  tokens: '代币',
};

export const approved = (e: Approvable, s: Say) =>
  e.approved_by ? `（经 ${s.name(e.approved_by)} 授权）` : '';
