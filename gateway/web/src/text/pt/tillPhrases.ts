import type { terms } from '@api';
import type { Approvable, Say } from '../telling';

export const paidBy: Record<terms.Method, string> = {
  cash: 'em dinheiro',
  card: 'no cartão',
  e_wallet: 'por carteira digital',
  bank_transfer: 'por transferência',
  wallet: 'com saldo da carteira',
  points: 'em pontos',
  stamps: 'em selos',
  tokens: 'em tokens',
};

export const approved = (e: Approvable, s: Say) =>
  e.approved_by ? ` (com aprovação de ${s.name(e.approved_by)})` : '';
