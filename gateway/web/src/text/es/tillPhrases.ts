import type { terms } from '@api';
import type { Approvable, Say } from '../telling';

export const paidBy: Record<terms.Method, string> = {
  cash: 'en efectivo',
  card: 'con tarjeta',
  e_wallet: 'con billetera digital',
  bank_transfer: 'por transferencia',
  wallet: 'con el monedero',
  points: 'con puntos',
  stamps: 'con sellos',
  tokens: 'con tokens',
};

export const approved = (e: Approvable, s: Say) =>
  e.approved_by ? ` (lo autorizó ${s.name(e.approved_by)})` : '';
