import type { chain as api } from '@api';
import { because, type Tellings } from '../telling';

const standings: Record<api.Standing, string> = {
  in_step: 'Al día',
  restored: 'Restaurado de una copia',
  diverged: 'Difiere de la central',
  superseded: 'Sustituido por una copia restaurada',
  code_taken: 'Código ya en uso',
  origin_taken: 'Origen ya en uso',
};

export const chain = {
  title: 'Cadena',
  venues: 'Locales',
  revenue: 'Ingresos',
  erasures: 'Borrados',
  reconciliation: 'Conciliación',
  standards: 'Estándares',
  byHeadOffice: 'Lo fija la central',
  keptAt: (venue: string) => `Este monedero se guarda en ${venue}.`,
  outOfReach: (venue: string) =>
    `Este monedero se guarda en ${venue}, que no responde. Las cifras son solo lo que hay aquí.`,
  link: 'Enlace para todos los locales',
  linkHint: (chain: string) =>
    `Inicia sesión en un teléfono, en el plazo de un día, para apuntarse en cualquier local de ${chain}.`,
  myLink: 'Listas de otros locales',
};

export const chainEvents: Tellings<'chain' | 'roaming'> = {
  'chain.joined': ['Alta en una cadena', (e) => `Los libros se unieron a ${e.organisation}`],
  'chain.standing_changed': [
    'Situación en la cadena',
    (e) => `Situación con la central: ${standings[e.standing]}`,
  ],
  'chain.directory_read': [
    'Novedades de la central',
    () => 'Se recibieron novedades de la central',
  ],
  'chain.peer_saved': ['Local de la cadena', (e) => `${e.peer.name} es un local de la cadena`],
  'chain.standard_set': [
    'Fijado por la central',
    (e, s) => `La central fija ahora ${s.name(e.subject_id)}`,
  ],
  'chain.home_named': [
    'Local del monedero',
    (e, s) => `El monedero de ${s.name(e.player_id)} se guarda en ${s.name(e.home_id)}`,
  ],
  'chain.venue_cloned': [
    'Local clonado',
    (e, s) => `El local se configuró como copia de ${s.name(e.source_id)}`,
  ],
  'roaming.hold_asked': [
    'Retención pedida',
    (e, s) =>
      `Se pidió a ${s.name(e.home_id)} retener ${s.money(e.amount)} del saldo de ${s.name(e.player_id)}`,
  ],
  'roaming.hold_captured': [
    'Saldo de visitante gastado',
    (e, s) =>
      `${s.name(e.player_id)} gastó ${s.money(e.amount)} de su saldo en ${s.name(e.home_id)}`,
  ],
  'roaming.hold_voided': [
    'Retención anulada',
    (e, s) => `Se anuló una retención del saldo de ${s.name(e.player_id)} en ${s.name(e.home_id)}`,
  ],
  'roaming.sent_home': [
    'Saldo enviado',
    (e, s) =>
      `${s.money(e.amount)} y las recompensas pasaron al monedero de ${s.name(e.player_id)} en ${s.name(e.home_id)}`,
  ],
  'roaming.debt_adjusted': [
    'Deuda corregida',
    (e, s) => `La deuda de ${s.name(e.peer_id)} cambió en ${s.money(e.amount)}: ${e.reason}`,
  ],
  'roaming.sent_back': [
    'Saldo devuelto',
    (e, s) =>
      `${s.money(e.amount)} volvió de ${s.name(e.home_id)}, que ha borrado a ${s.name(e.player_id)}`,
  ],
  'roaming.venue_paid': [
    'Pago a un local',
    (e, s) => `Se pagaron ${s.money(e.amount)} a ${s.name(e.peer_id)} por transferencia`,
  ],
  'roaming.notes_acknowledged': [
    'Traspasos confirmados',
    (e, s) => `${s.name(e.peer_id)} confirmó traspasos`,
  ],
  'roaming.notes_reopened': [
    'Traspasos reenviados',
    (e, s) => `${s.name(e.peer_id)} se restauró y recibe de nuevo sus traspasos`,
  ],
  'roaming.hold_placed': [
    'Saldo retenido',
    (e, s) =>
      `Se retuvieron ${s.money(e.amount)} del saldo de ${s.name(e.player_id)} para ${s.name(e.peer_id)}`,
  ],
  'roaming.hold_taken': [
    'Retención cobrada',
    (e, s) =>
      `${s.name(e.peer_id)} cobró ${s.money(e.amount)} que ${s.name(e.player_id)} gastó allí`,
  ],
  'roaming.capture_covered': [
    'Retención perdida cubierta',
    (e, s) =>
      `El monedero de ${s.name(e.player_id)} cubrió ${s.money(e.amount)} que faltaba de lo gastado en ${s.name(e.peer_id)}`,
  ],
  'roaming.hold_released': [
    'Retención liberada',
    (e, s) =>
      `${s.money(e.amount)} retenidos para ${s.name(e.peer_id)} volvieron al monedero de ${s.name(e.player_id)}${because(e.reason)}`,
  ],
  'roaming.note_received': [
    'Traspaso recibido',
    (e, s) => `Llegaron ${s.money(e.amount)} de ${s.name(e.peer_id)}`,
  ],
  'roaming.wallet_frozen': [
    'Monedero congelado',
    (e, s) => `El monedero de ${s.name(e.player_id)} se congeló tras una restauración`,
  ],
  'roaming.wallet_thawed': [
    'Monedero descongelado',
    (e, s) =>
      `El monedero de ${s.name(e.player_id)} se revisó y se ajustó en ${s.signed(e.adjustment)}${because(e.reason)}`,
  ],
};
