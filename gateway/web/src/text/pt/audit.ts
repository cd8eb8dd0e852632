import type { Text } from '../en';
import { count } from '../plural';
import type { Tellings } from '../telling';
import { refusals } from './refusals';

export const audit: Text['audit'] = {
  timeline: 'Histórico',
  history: 'Histórico',
  events: 'Eventos',
  noEvents: 'Nenhum evento encontrado.',
  filters: 'Filtros',
  kind: 'Tipo',
  anyKind: 'Todos',
  day: 'Dia de operação',
  from: 'De',
  to: 'Até',
  about: (thing) => `Sobre ${thing}`,
  postedTo: (account) => `Lançados em ${account}`,
  by: (actor) => `Por ${actor}`,
  recorded: (position, at) => `Evento ${position}, registrado em ${at}`,
  balances: 'Saldos',
  noAccounts: 'Ainda não houve movimentação.',
  account: 'Conta',
  debit: 'Débito',
  credit: 'Crédito',
  inChips: (amount) => `${amount} em fichas`,
};

export const coreEvents: Tellings<'core'> = {
  'core.command_refused': ['Pedido recusado', (e) => `Um pedido foi recusado: ${refusals[e.code]}`],
  'core.nothing_changed': ['Pedido sem efeito', () => 'Um pedido não alterou nada'],
  'core.batch_committed': [
    'Lote',
    (e) => `Um lote de ${count(e.replies.length, 'comando', 'comandos')} foi registrado`,
  ],
  'core.deadline_passed': ['Prazo vencido', (e, s) => `Um prazo de ${s.name(e.subject)} venceu`],
  'core.action_undone': [
    'Ação desfeita',
    (e) => `A ação iniciada no evento ${e.action} foi desfeita`,
  ],
  'core.key_destroyed': ['Chave destruída', () => 'A chave de uma pessoa foi destruída'],
};

export const organisationEvents: Tellings<'organisation'> = {
  'organisation.founded': [
    'Registros abertos',
    (e) => `${e.name} abriu seus registros em ${e.currency}`,
  ],
  'organisation.venue_opened': [
    'Local criado',
    (e) => `O local ${e.name} (${e.code}) foi criado em ${e.zone}`,
  ],
  'organisation.venue_changed': [
    'Local alterado',
    (e) => `As configurações do local ${e.name} foram alteradas`,
  ],
  'organisation.forked': [
    'Registros restaurados',
    (e) =>
      `Os registros continuaram de uma cópia que termina no evento ${e.position}, com a série de recibos ${e.series}`,
  ],
};
