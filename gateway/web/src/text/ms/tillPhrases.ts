import type { terms } from '@api';
import type { Approvable, Say } from '../telling';

export const paidBy: Record<terms.Method, string> = {
  cash: 'secara tunai',
  card: 'dengan kad',
  e_wallet: 'dengan e-dompet',
  bank_transfer: 'melalui pindahan bank',
  wallet: 'daripada dompet',
  points: 'dengan mata',
  stamps: 'dengan setem',
  tokens: 'dengan token',
};

export const approved = (e: Approvable, s: Say) =>
  e.approved_by ? ` (diluluskan oleh ${s.name(e.approved_by)})` : '';
