import type { audit } from '@api';
import type { Tellings } from '../telling';

export const checks: Record<audit.Check, string> = {
  log: 'Log',
  rows: 'Linhas armazenadas',
  journal: 'Diário',
  discounts: 'Descontos',
  absorption: 'Arredondamento de linha',
  cascade: 'Linhas da fatura',
  baseline: 'Valor pago',
  receipts: 'Números de recibo',
  drawers: 'Gavetas',
  chips: 'Fichas',
  prize_pools: 'Premiações',
  statement: 'Extrato',
  feeds: 'Feeds online',
};

export const checkEvents: Tellings<'closes' | 'audit'> = {
  'closes.day_closed': ['Dia fechado', (e, s) => `Os registros de ${s.day(e.day)} foram fechados`],
  'audit.finding_closed': [
    'Aviso encerrado',
    (e, s) =>
      `Uma diferença de ${s.signed(e.difference)} (${checks[e.check]}) foi encerrada: ${e.reason}`,
  ],
  'audit.journal_adjusted': [
    'Diário ajustado',
    (e) => `O diário foi ajustado (contas: ${e.accounts})`,
  ],
};
