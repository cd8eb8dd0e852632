import type { feed } from '@api';
import { because, type Tellings } from '../telling';

const codes: Record<feed.Code, string> = {
  stack_mismatch: 'El stack no cuadra',
  missing_sitting: 'Nunca se sentó',
  chips_mismatch: 'Fichas creadas o perdidas',
  rake_above_rate: 'Rake por encima de la tasa',
  rake_above_cap: 'Rake por encima del tope',
  shares_mismatch: 'Las partes no suman el rake',
  pot_mismatch: 'Las acciones no suman el bote',
  hand_conflict: 'Misma mano, otras cifras',
  unknown_money_type: 'Tipo de dinero desconocido',
  unreadable: 'Ilegible',
};

const moves: Record<feed.Move, string> = {
  sit: 'se sentó en',
  top_up: 'recargó en',
  leave: 'dejó',
  other: 'figuró en',
};

export const feeds = { title: 'En línea', codes };

export const feedEvents: Tellings<'feed' | 'rakeback'> = {
  'feed.feed_added': ['Fuente añadida', (e, s) => `Se añadió la fuente ${s.name(e.feed_id)}`],
  'feed.feed_changed': [
    'Fuente modificada',
    (e, s) => `Cambiaron los ajustes de la fuente ${s.name(e.feed_id)}`,
  ],
  'feed.money_type_mapped': [
    'Tipo de dinero asignado',
    (e, s) => `${s.name(e.feed_id)}: el tipo de dinero ${e.money_type} corresponde a ${e.currency}`,
  ],
  'feed.outsider_met': [
    'Jugador en línea visto',
    (e, s) => `${s.name(e.feed_id)}: ${s.name(e.player_id)} apareció por primera vez`,
  ],
  'feed.outsider_identified': [
    'Jugador en línea identificado',
    (e, s) => `${s.name(e.feed_id)}: ${s.name(e.player_id)} tiene un id externo`,
  ],
  'feed.outsider_linked': [
    'Jugador en línea vinculado',
    (e, s) =>
      `${s.name(e.feed_id)}: ${s.name(e.player_id)} ${e.member_id ? `se vinculó a ${s.name(e.member_id)}` : 'se desvinculó'}`,
  ],
  'feed.table_reported': [
    'Mesa en línea abierta',
    (e, s) => `${s.name(e.feed_id)}: se abrió la mesa ${e.name ?? e.table_number}`,
  ],
  'feed.seat_reported': [
    'Asiento en línea',
    (e, s) =>
      `${s.name(e.feed_id)}: ${s.name(e.player_id)} ${moves[e.move]} la mesa ${e.table_number}`,
  ],
  'feed.hand_played': [
    'Mano en línea',
    (e, s) => `${s.name(e.feed_id)}: se jugó la mano ${e.number}`,
  ],
  'feed.hand_disputed': [
    'Mano informada de nuevo',
    (e, s) => `${s.name(e.feed_id)}: la mano ${e.number} se informó con otras cifras`,
  ],
  'feed.version_booked': [
    'Versión de la mano registrada',
    (e, s) =>
      `${s.name(e.feed_id)}: se registró la versión ${e.version} de la mano ${e.number}${because(e.reason)}`,
  ],
  'feed.history_reported': [
    'Historial de la mano',
    (e, s) => `${s.name(e.feed_id)}: llegó el historial de la mano ${e.number}`,
  ],
  'feed.stay_revised': [
    'Fichas en línea reclasificadas',
    (e, s) =>
      `${s.name(e.feed_id)}: se reclasificaron las fichas de ${s.name(e.player_id)} en la mesa ${e.table_number}`,
  ],
  'feed.finding_raised': [
    'Discrepancia detectada',
    (e, s) => `${s.name(e.feed_id)}: algo no cuadra (${codes[e.code]})`,
  ],
  'feed.finding_cleared': [
    'Discrepancia resuelta',
    (e, s) => `${s.name(e.feed_id)}: se resolvió una discrepancia (${codes[e.code]})`,
  ],
  'feed.finding_written_off': [
    'Discrepancia dada de baja',
    (e, s) =>
      `${s.name(e.feed_id)}: se dio de baja una discrepancia (${codes[e.code]})${because(e.reason)}`,
  ],
  'feed.top_up_decided': [
    'Recargas en línea corregidas',
    (e, s) =>
      `${s.name(e.feed_id)}: se corrigieron las recargas de ${s.name(e.player_id)} en la mesa ${e.table_number}${because(e.reason)}`,
  ],
  'feed.message_set_aside': [
    'Mensaje apartado',
    (e, s) => `${s.name(e.feed_id)}: se apartó un mensaje ilegible`,
  ],
  'rakeback.period_closed': [
    'Rakeback calculado',
    (e, s) => `El rakeback del ${s.day(e.from)} al ${s.day(e.to)} sumó ${s.money(e.total)}`,
  ],
  'rakeback.rakeback_counted': [
    'Rakeback contado',
    (e, s) => `Se contó el rakeback de ${s.name(e.player_id)}`,
  ],
};
