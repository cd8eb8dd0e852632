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
  why: 'Por que este valor?',
  who: 'Quem',
  when: 'Quando',
  where: 'De onde',
  since: (position) => `Desde o evento ${position}`,
  oneThing: 'Sobre um só item',
  oneVenue: 'Um só local',
  net: 'Estes eventos somam',
  netSoFar: 'Os eventos mostrados até aqui somam',
  marks: {
    refund: 'Reembolso',
    void: 'Anulação',
    comp: 'Cortesia',
    override: 'Liberação',
    correction: 'Correção',
    refusal: 'Recusa',
  },
  marked: {
    refund: 'Reembolsos',
    void: 'Anulações',
    comp: 'Cortesias',
    override: 'Liberações',
    correction: 'Correções',
    refusal: 'Recusas',
  },
  leads: {
    title: 'O que pode explicar a diferença',
    sameAmount: 'Mesmo valor da diferença',
    none: 'Nenhum reembolso, anulação, cortesia ou correção desde a contagem anterior.',
    cutShort: 'Só os 100 mais recentes de cada tipo são listados.',
  },
  exceptions: {
    title: 'Exceções',
    heading: 'Exceções por funcionário',
    none: 'Nada fora do comum foi registrado nestes dias.',
    approved: (n) => `${n} com aprovação por PIN`,
  },
  log: {
    title: 'Log de auditoria',
    none: 'Nenhum registro corresponde.',
    person: 'Pessoa',
    anyone: 'Qualquer pessoa',
    thisThing: 'o mesmo item',
    outcome: 'Resultado',
    outcomes: {
      done: 'Concluído',
      refused: 'Recusado',
      failed: 'Falhou',
    },
    kinds: {
      sign_in: 'Entrada no sistema',
      sign_out: 'Saída do sistema',
      approval: 'Aprovação por PIN',
      access: 'Alteração de acesso',
      command: 'Comando',
      read: 'Consulta',
      export: 'Exportação',
      tool: 'Execução de ferramenta',
      upkeep: 'Manutenção',
    },
  },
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

export const organisationEvents: Tellings<'organisation' | 'timekeeping'> = {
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
  'organisation.venue_recoded': [
    'Código do local alterado',
    (e) => `O código do local passou a ser ${e.code}`,
  ],
  'organisation.forked': [
    'Registros restaurados',
    (e) =>
      `Os registros continuaram de uma cópia que termina no evento ${e.position}, com a série de recibos ${e.series}`,
  ],
  'timekeeping.clock_set': [
    'Relógio acertado',
    (e, say) => `O relógio foi acertado de ${say.moment(e.was)} para ${say.moment(e.time)}`,
  ],
};
