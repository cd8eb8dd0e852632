import type { tournament } from '@api';
import { because, type Say, type Tellings } from '../telling';
import { approved } from './tillPhrases';

const statuses: Record<tournament.Status, string> = {
  registering: 'aceita inscrições e ainda não começou',
  running: 'está em jogo',
  bagged: 'parou até o próximo dia',
  finished: 'terminou',
  cancelled: 'foi cancelado',
};

const changes: Record<tournament.ClockAction, string> = {
  pause: 'o relógio foi pausado',
  resume: 'o relógio foi retomado',
  jump: 'o relógio foi movido',
  hand_for_hand: 'começou o jogo mão a mão',
  next_hand: 'a próxima mão foi chamada',
  full_play: 'acabou o jogo mão a mão',
};

const tickets: Record<tournament.TicketKind, string> = {
  entry: 'uma entrada',
  reentry: 'uma reentrada',
  rebuy: 'um rebuy',
  addon: 'um add-on',
};

const deals: Record<tournament.DealMethod, string> = {
  icm: 'por ICM',
  chip_chop: 'por fichas',
  even: 'em partes iguais',
  custom: 'com valores combinados',
};

const names = (ids: string[], s: Say) => ids.map((id) => s.name(id)).join(', ');

export const tournamentEvents: Tellings<'formats' | 'tournament'> = {
  'formats.part_saved': ['Peça de torneio salva', (e) => `A peça de torneio ${e.name} foi salva`],
  'formats.part_removed': [
    'Peça de torneio removida',
    (e) => `A peça de torneio ${e.name} foi removida`,
  ],
  'formats.template_saved': [
    'Modelo de torneio salvo',
    (e) => `O modelo de torneio ${e.name} foi salvo`,
  ],
  'formats.template_removed': [
    'Modelo de torneio removido',
    (e) => `O modelo de torneio ${e.name} foi removido`,
  ],
  'formats.season_saved': ['Temporada salva', (e) => `A temporada ${e.name} foi salva`],
  'tournament.tournament_added': ['Torneio criado', (e) => `O torneio ${e.setup.name} foi criado`],
  'tournament.tournament_changed': [
    'Torneio alterado',
    (e, s) => `A configuração de ${s.name(e.tournament_id)} foi alterada`,
  ],
  'tournament.status_changed': [
    'Torneio iniciado ou parado',
    (e, s) => `${s.name(e.tournament_id)} ${statuses[e.status]}`,
  ],
  'tournament.tournament_cancelled': [
    'Torneio cancelado',
    (e, s) => `${s.name(e.tournament_id)} foi cancelado${approved(e, s)}${because(e.reason)}`,
  ],
  'tournament.clock_set': [
    'Relógio do torneio ajustado',
    (e, s) => `${s.name(e.tournament_id)}, nível ${e.level}: ${changes[e.change]}`,
  ],
  'tournament.step_began': [
    'Início de nível ou intervalo',
    (e, s) =>
      e.is_break
        ? `${s.name(e.tournament_id)} entrou em intervalo após o nível ${e.level}`
        : `${s.name(e.tournament_id)} chegou ao nível ${e.level}`,
  ],
  'tournament.overlay_changed': [
    'Overlay alterado',
    (e, s) =>
      `A casa agora completa o garantido de ${s.name(e.tournament_id)} com ${s.money(e.overlay)}`,
  ],
  'tournament.player_entered': [
    'Inscrição em torneio',
    (e, s) => `${s.name(e.player_id)} se inscreveu em ${s.name(e.tournament_id)}`,
  ],
  'tournament.entry_withdrawn': [
    'Inscrição retirada',
    (e, s) => `A inscrição de ${s.name(e.player_id)} em ${s.name(e.tournament_id)} foi retirada`,
  ],
  'tournament.ticket_sold': [
    'Bilhete de torneio vendido',
    (e, s) =>
      `${s.name(e.player_id)} pagou ${s.money(e.amount)} por ${tickets[e.kind]} de ${e.chips} fichas em ${s.name(e.tournament_id)}`,
  ],
  'tournament.ticket_refunded': [
    'Bilhete de torneio reembolsado',
    (e, s) =>
      `${s.name(e.player_id)} recebeu de volta ${s.money(e.amount)} por ${tickets[e.kind]} em ${s.name(e.tournament_id)}${approved(e, s)}`,
  ],
  'tournament.chips_counted': [
    'Stack contado',
    (e, s) => `${s.name(e.player_id)} tem ${e.chips} fichas em ${s.name(e.tournament_id)}`,
  ],
  'tournament.table_opened': [
    'Mesa de torneio aberta',
    (e, s) => `A mesa ${e.table_number} abriu para ${s.name(e.tournament_id)}`,
  ],
  'tournament.table_broken': [
    'Mesa de torneio desfeita',
    (e, s) => `A mesa ${e.table_number} de ${s.name(e.tournament_id)} foi desfeita`,
  ],
  'tournament.table_restored': [
    'Mesa de torneio restaurada',
    (e, s) => `A mesa ${e.table_number} de ${s.name(e.tournament_id)} foi restaurada`,
  ],
  'tournament.table_closed': [
    'Mesa de torneio fechada',
    (e, s) => `A mesa ${e.table_number} de ${s.name(e.tournament_id)} fechou`,
  ],
  'tournament.break_order_set': [
    'Ordem de quebra definida',
    (e, s) =>
      `As mesas de ${s.name(e.tournament_id)} serão desfeitas na ordem ${e.tables.join(', ')}`,
  ],
  'tournament.player_seated': [
    'Lugar em torneio',
    (e, s) =>
      e.drawn
        ? `${s.name(e.player_id)} tirou no sorteio o lugar ${e.seat} da mesa ${e.table_number} em ${s.name(e.tournament_id)}`
        : `${s.name(e.player_id)} ocupou o lugar ${e.seat} da mesa ${e.table_number} em ${s.name(e.tournament_id)}`,
  ],
  'tournament.player_unseated': [
    'Lugar de torneio liberado',
    (e, s) => `${s.name(e.player_id)} liberou o lugar em ${s.name(e.tournament_id)}`,
  ],
  'tournament.seats_redrawn': [
    'Novo sorteio de lugares',
    (e, s) => `Os lugares de ${s.name(e.tournament_id)} foram sorteados de novo`,
  ],
  'tournament.players_busted': [
    'Eliminação',
    (e, s) =>
      `Eliminação de ${names(e.player_ids, s)} em ${s.name(e.tournament_id)}; em jogo: ${e.remaining}`,
  ],
  'tournament.bust_undone': [
    'Eliminação desfeita',
    (e, s) =>
      `A eliminação de ${names(e.player_ids, s)} em ${s.name(e.tournament_id)} foi desfeita`,
  ],
  'tournament.bust_reworked': [
    'Bounties recalculados',
    (e, s) =>
      `Os bounties por ${names(e.player_ids, s)} em ${s.name(e.tournament_id)} foram recalculados`,
  ],
  'tournament.deal_made': [
    'Acordo feito',
    (e, s) =>
      `Os últimos jogadores de ${s.name(e.tournament_id)} fizeram um acordo ${deals[e.method]}${approved(e, s)}`,
  ],
  'tournament.deal_undone': [
    'Acordo desfeito',
    (e, s) => `O acordo em ${s.name(e.tournament_id)} foi desfeito${approved(e, s)}`,
  ],
  'tournament.winnings_paid': [
    'Prêmio pago',
    (e, s) =>
      e.amount < 0
        ? `${s.name(e.player_id)} devolveu ${s.money(-e.amount)} do que ganhou em ${s.name(e.tournament_id)}`
        : `${s.name(e.player_id)} recebeu ${s.money(e.amount)} de ${s.name(e.tournament_id)}`,
  ],
  'tournament.payout_voided': [
    'Pagamento de prêmio anulado',
    (e, s) =>
      `Um pagamento de ${s.money(e.amount)} a ${s.name(e.player_id)} em ${s.name(e.tournament_id)} foi anulado${approved(e, s)}`,
  ],
};
