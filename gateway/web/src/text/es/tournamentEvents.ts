import type { tournament } from '@api';
import { because, type Say, type Tellings } from '../telling';
import { approved } from './tillPhrases';

const statuses: Record<tournament.Status, string> = {
  registering: 'admite inscripciones y aún no empieza',
  running: 'está en juego',
  bagged: 'se detuvo hasta el día siguiente',
  finished: 'terminó',
  cancelled: 'se canceló',
};

const changes: Record<tournament.ClockAction, string> = {
  pause: 'se pausó el reloj',
  resume: 'se reanudó el reloj',
  jump: 'se movió el reloj',
  hand_for_hand: 'empezó el juego mano a mano',
  next_hand: 'se anunció la siguiente mano',
  full_play: 'terminó el juego mano a mano',
};

const tickets: Record<tournament.TicketKind, string> = {
  entry: 'una entrada',
  reentry: 'una reentrada',
  rebuy: 'una recompra',
  addon: 'un add-on',
};

const deals: Record<tournament.DealMethod, string> = {
  icm: 'por ICM',
  chip_chop: 'por fichas',
  even: 'a partes iguales',
  custom: 'con importes a medida',
};

const names = (ids: string[], s: Say) => ids.map((id) => s.name(id)).join(', ');

export const tournamentEvents: Tellings<'formats' | 'tournament'> = {
  'formats.part_saved': [
    'Pieza de torneo guardada',
    (e) => `Se guardó la pieza de torneo ${e.name}`,
  ],
  'formats.part_removed': [
    'Pieza de torneo eliminada',
    (e) => `Se eliminó la pieza de torneo ${e.name}`,
  ],
  'formats.template_saved': [
    'Plantilla de torneo guardada',
    (e) => `Se guardó la plantilla de torneo ${e.name}`,
  ],
  'formats.template_removed': [
    'Plantilla de torneo eliminada',
    (e) => `Se eliminó la plantilla de torneo ${e.name}`,
  ],
  'formats.season_saved': ['Temporada guardada', (e) => `Se guardó la temporada ${e.name}`],
  'tournament.tournament_added': ['Torneo creado', (e) => `Se creó el torneo ${e.setup.name}`],
  'tournament.tournament_changed': [
    'Torneo modificado',
    (e, s) => `Se cambió la configuración de ${s.name(e.tournament_id)}`,
  ],
  'tournament.status_changed': [
    'Torneo iniciado o detenido',
    (e, s) => `${s.name(e.tournament_id)} ${statuses[e.status]}`,
  ],
  'tournament.tournament_cancelled': [
    'Torneo cancelado',
    (e, s) => `Se canceló ${s.name(e.tournament_id)}${approved(e, s)}${because(e.reason)}`,
  ],
  'tournament.clock_set': [
    'Reloj del torneo ajustado',
    (e, s) => `${s.name(e.tournament_id)}, nivel ${e.level}: ${changes[e.change]}`,
  ],
  'tournament.step_began': [
    'Inicio de nivel o descanso',
    (e, s) =>
      e.is_break
        ? `${s.name(e.tournament_id)} entró en descanso tras el nivel ${e.level}`
        : `${s.name(e.tournament_id)} llegó al nivel ${e.level}`,
  ],
  'tournament.overlay_changed': [
    'Overlay modificado',
    (e, s) =>
      `La casa pone ahora ${s.money(e.overlay)} para cubrir el garantizado de ${s.name(e.tournament_id)}`,
  ],
  'tournament.player_entered': [
    'Inscripción en torneo',
    (e, s) => `${s.name(e.player_id)} se inscribió en ${s.name(e.tournament_id)}`,
  ],
  'tournament.entry_withdrawn': [
    'Inscripción retirada',
    (e, s) => `Se retiró la inscripción de ${s.name(e.player_id)} en ${s.name(e.tournament_id)}`,
  ],
  'tournament.ticket_sold': [
    'Boleto de torneo vendido',
    (e, s) =>
      `${s.name(e.player_id)} pagó ${s.money(e.amount)} por ${tickets[e.kind]} de ${e.chips} fichas en ${s.name(e.tournament_id)}`,
  ],
  'tournament.ticket_refunded': [
    'Boleto de torneo reembolsado',
    (e, s) =>
      `Se devolvieron ${s.money(e.amount)} a ${s.name(e.player_id)} por ${tickets[e.kind]} en ${s.name(e.tournament_id)}${approved(e, s)}`,
  ],
  'tournament.chips_counted': [
    'Fichas contadas',
    (e, s) => `${s.name(e.player_id)} tiene ${e.chips} fichas en ${s.name(e.tournament_id)}`,
  ],
  'tournament.table_opened': [
    'Mesa de torneo abierta',
    (e, s) => `Se abrió la mesa ${e.table_number} para ${s.name(e.tournament_id)}`,
  ],
  'tournament.table_broken': [
    'Mesa de torneo rota',
    (e, s) => `Se rompió la mesa ${e.table_number} de ${s.name(e.tournament_id)}`,
  ],
  'tournament.table_restored': [
    'Mesa de torneo restaurada',
    (e, s) => `Se restauró la mesa ${e.table_number} de ${s.name(e.tournament_id)}`,
  ],
  'tournament.table_closed': [
    'Mesa de torneo cerrada',
    (e, s) => `Se cerró la mesa ${e.table_number} de ${s.name(e.tournament_id)}`,
  ],
  'tournament.break_order_set': [
    'Orden de rotura fijado',
    (e, s) =>
      `Las mesas de ${s.name(e.tournament_id)} se romperán en el orden ${e.tables.join(', ')}`,
  ],
  'tournament.player_seated': [
    'Asiento en torneo',
    (e, s) =>
      e.drawn
        ? `A ${s.name(e.player_id)} le tocó el asiento ${e.seat} de la mesa ${e.table_number} en ${s.name(e.tournament_id)}`
        : `${s.name(e.player_id)} ocupó el asiento ${e.seat} de la mesa ${e.table_number} en ${s.name(e.tournament_id)}`,
  ],
  'tournament.player_unseated': [
    'Asiento de torneo liberado',
    (e, s) => `${s.name(e.player_id)} dejó su asiento en ${s.name(e.tournament_id)}`,
  ],
  'tournament.seats_redrawn': [
    'Nuevo sorteo de asientos',
    (e, s) => `Se sortearon de nuevo los asientos de ${s.name(e.tournament_id)}`,
  ],
  'tournament.players_busted': [
    'Eliminación',
    (e, s) =>
      `Eliminación de ${names(e.player_ids, s)} en ${s.name(e.tournament_id)}; en juego: ${e.remaining}`,
  ],
  'tournament.bust_undone': [
    'Eliminación deshecha',
    (e, s) =>
      `Se deshizo la eliminación de ${names(e.player_ids, s)} en ${s.name(e.tournament_id)}`,
  ],
  'tournament.bust_reworked': [
    'Bounties recalculados',
    (e, s) =>
      `Se recalcularon los bounties por ${names(e.player_ids, s)} en ${s.name(e.tournament_id)}`,
  ],
  'tournament.deal_made': [
    'Pacto cerrado',
    (e, s) =>
      `Los últimos jugadores de ${s.name(e.tournament_id)} pactaron ${deals[e.method]}${approved(e, s)}`,
  ],
  'tournament.deal_undone': [
    'Pacto deshecho',
    (e, s) => `Se deshizo el pacto en ${s.name(e.tournament_id)}${approved(e, s)}`,
  ],
  'tournament.winnings_paid': [
    'Premio pagado',
    (e, s) =>
      e.amount < 0
        ? `${s.name(e.player_id)} devolvió ${s.money(-e.amount)} de lo que ganó en ${s.name(e.tournament_id)}`
        : `${s.name(e.player_id)} cobró ${s.money(e.amount)} de ${s.name(e.tournament_id)}`,
  ],
  'tournament.payout_voided': [
    'Pago de premio anulado',
    (e, s) =>
      `Se anuló un pago de ${s.money(e.amount)} a ${s.name(e.player_id)} en ${s.name(e.tournament_id)}${approved(e, s)}`,
  ],
};
