import type { hall } from '@api';
import { because, type Say, type Tellings } from '../telling';
import { approved } from './tillPhrases';

const marks: Record<hall.TableStatus, string> = {
  available: 'vuelve a estar en servicio',
  occupied: 'se marcó como ocupada',
  checkedout: 'se marcó como pagada',
  inactive: 'quedó fuera de uso',
  maintenance: 'entró en mantenimiento',
};

const span = (start: string, stop: string | null, s: Say) =>
  stop ? `${s.time(start)}–${s.time(stop)}` : s.time(start);

export const hallEvents: Tellings<'hall'> = {
  'hall.tariff_saved': [
    'Tarifa guardada',
    (e, s) => `Se guardó la tarifa ${e.name} a ${s.money(e.tariff.hourly_rate)} la hora`,
  ],
  'hall.package_saved': [
    'Paquete guardado',
    (e, s) =>
      `Se guardó el paquete ${e.name}: ${e.package.minutes} min por ${s.money(e.package.price)}`,
  ],
  'hall.table_saved': ['Mesa del salón configurada', (e) => `Se configuró la mesa ${e.setup.name}`],
  'hall.table_marked': [
    'Estado de una mesa del salón',
    (e, s) => `La mesa ${s.name(e.table_id)} ${marks[e.status]}${because(e.note)}`,
  ],
  'hall.session_started': [
    'Mesa iniciada',
    (e, s) =>
      e.player_id
        ? `Se inició la mesa ${s.name(e.table_id)} para ${s.name(e.player_id)}`
        : `Se inició la mesa ${s.name(e.table_id)} para un cliente de paso`,
  ],
  'hall.session_paused': ['Mesa en pausa', (e, s) => `Se pausó la mesa ${s.name(e.table_id)}`],
  'hall.session_resumed': ['Mesa reanudada', (e, s) => `Se reanudó la mesa ${s.name(e.table_id)}`],
  'hall.session_moved': [
    'Partida trasladada',
    (e, s) =>
      `La partida pasó de la mesa ${s.name(e.from_table_id)} a la mesa ${s.name(e.table_id)}`,
  ],
  'hall.member_attached': [
    'Socio asignado',
    (e, s) => `${s.name(e.player_id)} pasó a ser el socio de la mesa ${s.name(e.table_id)}`,
  ],
  'hall.player_added': [
    'Entrada a una mesa del salón',
    (e, s) => `${s.name(e.player_id)} se unió a la mesa ${s.name(e.table_id)}`,
  ],
  'hall.player_removed': [
    'Salida de una mesa del salón',
    (e, s) => `${s.name(e.player_id)} dejó la mesa ${s.name(e.table_id)}`,
  ],
  'hall.package_sold': [
    'Paquete vendido',
    (e, s) =>
      `La mesa ${s.name(e.table_id)} compró el paquete ${e.name} por ${s.money(e.package.price)}`,
  ],
  'hall.countdown_ran_out': [
    'Tiempo agotado',
    (e, s) => `Se agotó el tiempo de la mesa ${s.name(e.table_id)}`,
  ],
  'hall.meter_started': [
    'Contador iniciado',
    (e, s) => `La mesa ${s.name(e.table_id)} pasó a cobrarse por tiempo`,
  ],
  'hall.session_stopped': [
    'Mesa detenida',
    (e, s) =>
      e.charge === 0
        ? `Se detuvo la mesa ${s.name(e.table_id)}, sin cargo`
        : `Se detuvo la mesa ${s.name(e.table_id)}, con un cargo de ${s.money(e.charge)}`,
  ],
  'hall.session_forced_to_end': [
    'Mesa terminada sin cuenta',
    (e, s) =>
      `Se terminó la mesa ${s.name(e.table_id)} sin cuenta, renunciando a ${s.money(e.charge)}${approved(e, s)}${because(e.reason)}`,
  ],
  'hall.session_reopened': [
    'Mesa de nuevo en juego',
    (e, s) => `La mesa ${s.name(e.table_id)} vuelve a estar en juego`,
  ],
  'hall.times_corrected': [
    'Horario corregido',
    (e, s) =>
      `Se corrigió el horario de la mesa ${s.name(e.table_id)} de ${span(e.was_started_at, e.was_stopped_at, s)} a ${span(e.started_at, e.stopped_at, s)}${approved(e, s)}${because(e.reason)}`,
  ],
};
