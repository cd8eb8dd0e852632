import type { audit } from '@api';
import type { Tellings } from '../telling';

export const checks: Record<audit.Check, string> = {
  log: 'Log',
  rows: 'Stored rows',
  journal: 'Journal',
  discounts: 'Discounts',
  absorption: 'Line rounding',
  cascade: 'Invoice lines',
  baseline: 'Amount paid',
  receipts: 'Receipt numbers',
  drawers: 'Drawers',
  chips: 'Chips',
  prize_pools: 'Prize pools',
  statement: 'Statement',
  feeds: 'Online feeds',
};

export const checkEvents: Tellings<'closes' | 'audit'> = {
  'closes.day_closed': ['Day closed', (e, s) => `The books of ${s.day(e.day)} were closed`],
  'audit.finding_closed': [
    'Notice closed',
    (e, s) =>
      `A difference of ${s.signed(e.difference)} (${checks[e.check]}) was closed: ${e.reason}`,
  ],
  'audit.journal_adjusted': [
    'Journal adjusted',
    (e) => `The journal was adjusted (accounts: ${e.accounts})`,
  ],
};
