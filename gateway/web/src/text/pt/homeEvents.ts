import type { Tellings } from '../telling';
import { home } from './home';

export const homeEvents: Tellings<'home'> = {
  'home.game_started': ['Jogo iniciado', (e) => `O jogo ${e.name} começou`],
  'home.game_renamed': ['Jogo renomeado', (e) => `O jogo ${e.was} passou a se chamar ${e.name}`],
  'home.game_ended': ['Jogo encerrado', (e, s) => `O jogo ${s.name(e.session_id)} foi encerrado`],
  'home.game_reopened': ['Jogo reaberto', (e, s) => `O jogo ${s.name(e.session_id)} foi reaberto`],
  'home.game_archived': [
    'Jogo arquivado',
    (e, s) => `O jogo ${s.name(e.session_id)} foi arquivado`,
  ],
  'home.game_restored': [
    'Jogo restaurado',
    (e, s) => `O jogo ${s.name(e.session_id)} saiu do arquivo`,
  ],
  'home.player_joined': [
    'Entrada no jogo',
    (e, s) => `${s.name(e.player_id)} entrou em ${s.name(e.session_id)}`,
  ],
  'home.player_removed': [
    'Saída do jogo',
    (e, s) => `${s.name(e.player_id)} saiu de ${s.name(e.session_id)}`,
  ],
  'home.bought_in': [
    'Buy-in',
    (e, s) => `${s.name(e.player_id)} fez um buy-in de ${s.money(e.amount)}`,
  ],
  'home.buy_in_corrected': [
    'Buy-in corrigido',
    (e, s) =>
      `O buy-in de ${s.name(e.player_id)} foi corrigido de ${s.money(e.was)} para ${s.money(e.amount)}`,
  ],
  'home.buy_in_voided': [
    'Buy-in anulado',
    (e, s) => `O buy-in de ${s.name(e.player_id)}, de ${s.money(e.was)}, foi anulado`,
  ],
  'home.chips_lent': [
    'Empréstimo',
    (e, s) =>
      `${s.name(e.from_player_id)} emprestou ${s.money(e.amount)} em fichas a ${s.name(e.to_player_id)}`,
  ],
  'home.credit_corrected': [
    'Empréstimo corrigido',
    (e, s) =>
      `O empréstimo de ${s.name(e.from_player_id)} a ${s.name(e.to_player_id)} foi corrigido de ${s.money(e.was)} para ${s.money(e.amount)}`,
  ],
  'home.credit_voided': [
    'Empréstimo anulado',
    (e, s) =>
      `O empréstimo de ${s.name(e.from_player_id)} a ${s.name(e.to_player_id)}, de ${s.money(e.was)}, foi anulado`,
  ],
  'home.cashed_out': [
    'Cash-out',
    (e, s) =>
      `${s.name(e.player_id)} saiu com ${s.money(e.chips)} em fichas e resultado de ${s.money(e.payout)}`,
  ],
  'home.cash_out_undone': [
    'Cash-out desfeito',
    (e, s) => `O cash-out de ${s.name(e.player_id)}, de ${s.money(e.was)}, foi desfeito`,
  ],
  'home.difference_shared': [
    'Diferença dividida',
    (e, s) =>
      `Uma diferença de ${s.money(e.difference)} nas fichas foi ${home.settlement.sharings[e.sharing].toLowerCase()}`,
  ],
  'home.sharing_withdrawn': [
    'Divisão desfeita',
    (e, s) => `A diferença de fichas de ${s.name(e.session_id)} voltou para a mesa`,
  ],
  'home.banker_named': [
    'Caixa escolhido',
    (e, s) => `${s.name(e.player_id)} assumiu o caixa de ${s.name(e.session_id)}`,
  ],
  'home.banker_dismissed': [
    'Caixa dispensado',
    (e, s) => `${s.name(e.player_id)} deixou o caixa de ${s.name(e.session_id)}`,
  ],
  'home.payment_recorded': [
    'Pagamento',
    (e, s) => `Pagamento de ${s.money(e.amount)}: ${s.name(e.from)} → ${s.name(e.to)}`,
  ],
  'home.payment_voided': [
    'Pagamento anulado',
    (e, s) => `O pagamento de ${s.money(e.was)} (${s.name(e.from)} → ${s.name(e.to)}) foi anulado`,
  ],
  'home.ledger_imported': [
    'Ledger importado',
    (e, s) => `O jogo ${s.name(e.session_id)} foi importado de um ledger`,
  ],
  'home.results_merged': [
    'Resultados unidos',
    (e, s) => `${s.name(e.player_id)} recebeu os resultados de um cadastro duplicado`,
  ],
};
