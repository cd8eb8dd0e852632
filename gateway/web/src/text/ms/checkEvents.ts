import type { audit } from '@api';
import type { Tellings } from '../telling';

export const checks: Record<audit.Check, string> = {
  log: 'Log',
  rows: 'Baris tersimpan',
  journal: 'Jurnal',
  discounts: 'Diskaun',
  absorption: 'Pembundaran baris',
  cascade: 'Baris invois',
  baseline: 'Amaun dibayar',
  receipts: 'Nombor resit',
  drawers: 'Laci',
  chips: 'Cip',
  prize_pools: 'Dana hadiah',
  statement: 'Penyata',
  feeds: 'Suapan dalam talian',
};

export const checkEvents: Tellings<'closes' | 'audit'> = {
  'closes.day_closed': ['Hari ditutup', (e, s) => `Buku akaun bagi ${s.day(e.day)} ditutup`],
  'audit.finding_closed': [
    'Notis ditutup',
    (e, s) =>
      `Perbezaan sebanyak ${s.signed(e.difference)} (${checks[e.check]}) ditutup: ${e.reason}`,
  ],
  'audit.journal_adjusted': [
    'Jurnal dilaraskan',
    (e) => `Jurnal dilaraskan (akaun: ${e.accounts})`,
  ],
};
