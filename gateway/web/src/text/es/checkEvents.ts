import type { audit } from '@api';
import type { Tellings } from '../telling';

export const checks: Record<audit.Check, string> = {
  log: 'Registro',
  rows: 'Filas guardadas',
  journal: 'Diario',
  discounts: 'Descuentos',
  absorption: 'Redondeo de línea',
  cascade: 'Líneas de factura',
  baseline: 'Importe pagado',
  receipts: 'Números de recibo',
  drawers: 'Cajones',
  chips: 'Fichas',
  prize_pools: 'Bolsas de premios',
  statement: 'Extracto',
  feeds: 'Fuentes en línea',
};

export const checkEvents: Tellings<'closes' | 'audit'> = {
  'closes.day_closed': ['Día cerrado', (e, s) => `Se cerraron los libros del ${s.day(e.day)}`],
  'audit.finding_closed': [
    'Aviso cerrado',
    (e, s) =>
      `Se cerró una diferencia de ${s.signed(e.difference)} (${checks[e.check]}): ${e.reason}`,
  ],
  'audit.journal_adjusted': [
    'Diario ajustado',
    (e) => `Se ajustó el diario (cuentas: ${e.accounts})`,
  ],
};
