import type { cash, Refusal } from '@api';
import { because, isNobody, type Say, type Tellings } from '../telling';

const houseRules: Partial<Record<Refusal, string>> = {
  player_barred: 'el veto',
  buyin_out_of_range: 'los límites de compra',
  must_bring_back: 'la regla de volver con las fichas',
  away_too_long: 'el límite de ausencia',
};

const seat = (e: { table_id: string; seat: number }, s: Say) =>
  `asiento ${e.seat} de la mesa ${s.name(e.table_id)}`;

function tableChanged({ table_id, setup, was }: cash.TableChanged, s: Say) {
  const table = s.name(table_id);
  if (setup.table_number !== was.table_number)
    return `La mesa ${was.table_number} pasó a ser la mesa ${setup.table_number}`;
  if (setup.must_move_for && setup.must_move_for !== was.must_move_for)
    return `La mesa ${table} pasó a ser must-move de la mesa ${s.name(setup.must_move_for)}`;
  if (setup.dealer_id && setup.dealer_id !== was.dealer_id)
    return `${s.name(setup.dealer_id)} empezó a repartir en la mesa ${table}`;
  return `Se cambió la mesa ${table}`;
}

export const cashEvents: Tellings<'cash'> = {
  'cash.table_added': ['Mesa añadida', (e) => `Se añadió la mesa ${e.table_number}`],
  'cash.table_removed': [
    'Mesa quitada',
    (e, s) => `Se quitó la mesa ${s.name(e.table_id)} de la sala`,
  ],
  'cash.table_opened': [
    'Mesa abierta',
    (e, s) =>
      e.automatic
        ? `La mesa ${s.name(e.table_id)} se abrió automáticamente para ${s.name(e.waitlist_id)}`
        : `Se abrió la mesa ${s.name(e.table_id)} para ${s.name(e.waitlist_id)}`,
  ],
  'cash.table_changed': ['Mesa cambiada', tableChanged],
  'cash.table_breaking': [
    'Mesa en cierre',
    (e, s) =>
      e.automatic
        ? `La mesa ${s.name(e.table_id)} tenía pocos jugadores y empezó a cerrarse automáticamente`
        : `La mesa ${s.name(e.table_id)} empezó a cerrarse`,
  ],
  'cash.table_closed': ['Mesa cerrada', (e, s) => `Se cerró la mesa ${s.name(e.table_id)}`],
  'cash.table_restored': [
    'Mesa restaurada',
    (e, s) =>
      ({
        open: `La mesa ${s.name(e.table_id)} vuelve a estar abierta`,
        breaking: `La mesa ${s.name(e.table_id)} vuelve a estar en cierre`,
        closed: `La mesa ${s.name(e.table_id)} vuelve a estar cerrada`,
      })[e.status],
  ],
  'cash.seat_held': [
    'Asiento reservado',
    (e, s) =>
      isNobody(e.player_id)
        ? `Se reservó el ${seat(e, s)}`
        : {
            reservation: `Se reservó el ${seat(e, s)} para ${s.name(e.player_id)}`,
            call: `Se llamó a ${s.name(e.player_id)} al ${seat(e, s)}${because(e.reason)}`,
            must_move: `${s.name(e.player_id)} debe pasar al ${seat(e, s)}`,
            seat_change: `Se ofreció a ${s.name(e.player_id)} el ${seat(e, s)}`,
          }[e.kind],
  ],
  'cash.call_answered': [
    'En camino',
    (e, s) =>
      `${s.name(e.player_id)} va en camino al ${seat(e, s)}, guardado hasta las ${s.time(e.until)}`,
  ],
  'cash.seat_released': [
    'Asiento liberado',
    (e, s) =>
      isNobody(e.player_id)
        ? `Terminó la reserva del ${seat(e, s)}`
        : {
            taken: `${s.name(e.player_id)} ocupó el ${seat(e, s)}, que estaba guardado`,
            lapsed: `${s.name(e.player_id)} no llegó a tiempo al ${seat(e, s)}`,
            passed: `${s.name(e.player_id)} rechazó el ${seat(e, s)}`,
            withdrawn: `El ${seat(e, s)} ya no se guarda para ${s.name(e.player_id)}`,
          }[e.release],
  ],
  'cash.player_sat': [
    'Jugador sentado',
    (e, s) => `${s.name(e.player_id)} se sentó en el ${seat(e, s)}`,
  ],
  'cash.player_moved': [
    'Traslado',
    (e, s) =>
      e.from_table_id === e.table_id
        ? `${s.name(e.player_id)} pasó del asiento ${e.from_seat} al ${seat(e, s)}`
        : `${s.name(e.player_id)} pasó de la mesa ${s.name(e.from_table_id)} al ${seat(e, s)}`,
  ],
  'cash.player_stood': [
    'Salida de la mesa',
    (e, s) => `${s.name(e.player_id)} dejó el ${seat(e, s)}`,
  ],
  'cash.session_resumed': [
    'Sesión reanudada',
    (e, s) => `Se devolvió a ${s.name(e.player_id)} al ${seat(e, s)}`,
  ],
  'cash.session_voided': [
    'Sesión anulada',
    (e, s) => `Se anuló la sesión de ${s.name(e.player_id)} en la mesa ${s.name(e.table_id)}`,
  ],
  'cash.player_away': [
    'Jugador ausente',
    (e, s) =>
      e.was
        ? `${s.name(e.player_id)} puede ausentarse más tiempo`
        : `${s.name(e.player_id)} se ausentó de la mesa`,
  ],
  'cash.player_back': ['Jugador de vuelta', (e, s) => `${s.name(e.player_id)} volvió a la mesa`],
  'cash.away_too_long': [
    'Ausencia larga',
    (e, s) => `${s.name(e.player_id)} lleva demasiado tiempo ausente`,
  ],
  'cash.rule_overridden': [
    'Excepción a una regla',
    (e, s) =>
      `La gerencia dejó sin efecto ${houseRules[e.rule] ?? 'una regla de la casa'} para ${s.name(e.player_id)}: ${e.reason}`,
  ],
  'cash.seat_change_requested': [
    'Cambio de asiento pedido',
    (e, s) =>
      e.requested_seat === null
        ? `${s.name(e.player_id)} pidió otro asiento, en la mesa ${s.name(e.table_id)}${because(e.reason)}`
        : `${s.name(e.player_id)} pidió el asiento ${e.requested_seat} de la mesa ${s.name(e.table_id)}${because(e.reason)}`,
  ],
  'cash.seat_change_marked': [
    'Cambio de asiento resuelto',
    (e, s) =>
      ({
        pending: `El cambio de asiento de ${s.name(e.player_id)} vuelve a estar pendiente`,
        fulfilled: `${s.name(e.player_id)} consiguió el cambio de asiento que pidió`,
        cancelled: `Se canceló el cambio de asiento de ${s.name(e.player_id)}`,
      })[e.status],
  ],
  'cash.preferences_changed': [
    'Preferencias cambiadas',
    (e, s) => `Se cambiaron los juegos preferidos de ${s.name(e.player_id)}`,
  ],
};
