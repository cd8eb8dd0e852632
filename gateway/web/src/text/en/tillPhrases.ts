import type { terms } from '@api';
import type { Approvable, Say } from '../telling';

export const paidBy: Record<terms.Method, string> = {
  cash: 'in cash',
  card: 'by card',
  e_wallet: 'by e-wallet',
  bank_transfer: 'by bank transfer',
  wallet: 'from a wallet',
  points: 'in points',
  stamps: 'in stamps',
  tokens: 'in tokens',
};

export const approved = (e: Approvable, s: Say) =>
  e.approved_by ? ` (approved by ${s.name(e.approved_by)})` : '';
