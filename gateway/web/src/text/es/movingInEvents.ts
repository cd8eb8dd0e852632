import type { Tellings } from '../telling';

export const movingInEvents: Tellings<'moving_in'> = {
  'moving_in.member_imported': [
    'Socio importado',
    (e, s) => `Se importó a ${s.name(e.player_id)} de la caja anterior`,
  ],
  'moving_in.balances_brought_forward': [
    'Saldos iniciales',
    (e, s) =>
      `${s.name(e.player_id)} trajo ${s.money(e.credit)} de crédito (puntos: ${e.points}, sellos: ${e.stamps})`,
  ],
  'moving_in.item_imported': [
    'Artículo importado',
    (e, s) => `Se importó el artículo ${s.name(e.item_id)} de la caja anterior`,
  ],
  'moving_in.sale_imported': [
    'Venta importada',
    (e, s) => `La caja anterior vendió ${s.money(e.amount)} en su factura ${e.number}`,
  ],
  'moving_in.sale_corrected': [
    'Venta importada corregida',
    (e, s) => `La factura ${e.number} de la caja anterior se corrigió en ${s.signed(e.difference)}`,
  ],
  'moving_in.history_imported': [
    'Historial de ventas importado',
    (e, s) =>
      `Se importaron ${s.money(e.amount)} en ventas de la caja anterior (facturas: ${e.invoices})`,
  ],
};
