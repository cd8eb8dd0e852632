import type { chain as api } from '@api';
import { because, type Tellings } from '../telling';

const standings: Record<api.Standing, string> = {
  in_step: 'Em dia',
  restored: 'Restaurado de uma cópia',
  diverged: 'Diverge da matriz',
  superseded: 'Substituído por uma cópia restaurada',
  code_taken: 'Código já em uso',
  origin_taken: 'Origem já em uso',
};

export const chain = {
  title: 'Rede',
  venues: 'Locais',
  revenue: 'Receita',
  erasures: 'Exclusões de dados',
  reconciliation: 'Conciliação',
  standards: 'Padrões',
  byHeadOffice: 'Definido pela matriz',
  keptAt: (venue: string) => `Esta carteira fica em ${venue}.`,
  outOfReach: (venue: string) =>
    `Esta carteira fica em ${venue}, que está fora de alcance. Os valores são só o que está aqui.`,
  link: 'Link para todos os locais',
  linkHint: (chain: string) =>
    `Conecta um celular, em até um dia, para entrar nas listas de qualquer local de ${chain}.`,
  myLink: 'Listas de outros locais',
};

export const chainEvents: Tellings<'chain' | 'roaming'> = {
  'chain.joined': ['Entrada em uma rede', (e) => `Os registros entraram em ${e.organisation}`],
  'chain.standing_changed': [
    'Situação na rede',
    (e) => `Situação com a matriz: ${standings[e.standing]}`,
  ],
  'chain.directory_read': ['Novidades da matriz', () => 'As novidades da matriz foram recebidas'],
  'chain.peer_saved': ['Local da rede', (e) => `${e.peer.name} é um local da rede`],
  'chain.standard_set': [
    'Definido pela matriz',
    (e, s) => `A matriz agora define ${s.name(e.subject_id)}`,
  ],
  'chain.home_named': [
    'Local da carteira',
    (e, s) => `A carteira de ${s.name(e.player_id)} fica em ${s.name(e.home_id)}`,
  ],
  'chain.venue_cloned': [
    'Local clonado',
    (e, s) => `O local foi configurado como cópia de ${s.name(e.source_id)}`,
  ],
  'roaming.hold_asked': [
    'Reserva pedida',
    (e, s) =>
      `Pediu-se a ${s.name(e.home_id)} que reservasse ${s.money(e.amount)} do crédito de ${s.name(e.player_id)}`,
  ],
  'roaming.hold_captured': [
    'Crédito de visitante gasto',
    (e, s) =>
      `${s.name(e.player_id)} gastou ${s.money(e.amount)} do seu crédito em ${s.name(e.home_id)}`,
  ],
  'roaming.hold_voided': [
    'Reserva cancelada',
    (e, s) =>
      `Uma reserva do crédito de ${s.name(e.player_id)} em ${s.name(e.home_id)} foi cancelada`,
  ],
  'roaming.sent_home': [
    'Crédito enviado',
    (e, s) =>
      `${s.money(e.amount)} e eventuais recompensas foram para a carteira de ${s.name(e.player_id)} em ${s.name(e.home_id)}`,
  ],
  'roaming.debt_adjusted': [
    'Dívida corrigida',
    (e, s) => `A dívida de ${s.name(e.peer_id)} foi alterada em ${s.money(e.amount)}: ${e.reason}`,
  ],
  'roaming.sent_back': [
    'Crédito devolvido',
    (e, s) =>
      `${s.money(e.amount)} voltou de ${s.name(e.home_id)}, que apagou ${s.name(e.player_id)}`,
  ],
  'roaming.venue_paid': [
    'Pagamento a um local',
    (e, s) => `${s.money(e.amount)} pagos a ${s.name(e.peer_id)} por transferência`,
  ],
  'roaming.notes_acknowledged': [
    'Transferências confirmadas',
    (e, s) => `${s.name(e.peer_id)} confirmou transferências`,
  ],
  'roaming.notes_reopened': [
    'Transferências reenviadas',
    (e, s) => `${s.name(e.peer_id)} foi restaurado e recebe de novo as transferências`,
  ],
  'roaming.hold_placed': [
    'Crédito reservado',
    (e, s) =>
      `${s.money(e.amount)} do crédito de ${s.name(e.player_id)} reservados para ${s.name(e.peer_id)}`,
  ],
  'roaming.hold_taken': [
    'Reserva cobrada',
    (e, s) =>
      `${s.name(e.peer_id)} cobrou ${s.money(e.amount)} que ${s.name(e.player_id)} gastou lá`,
  ],
  'roaming.capture_covered': [
    'Reserva perdida coberta',
    (e, s) =>
      `A carteira de ${s.name(e.player_id)} cobriu ${s.money(e.amount)} que faltava do gasto em ${s.name(e.peer_id)}`,
  ],
  'roaming.hold_released': [
    'Reserva liberada',
    (e, s) =>
      `${s.money(e.amount)} reservados para ${s.name(e.peer_id)} voltaram à carteira de ${s.name(e.player_id)}${because(e.reason)}`,
  ],
  'roaming.note_received': [
    'Transferência recebida',
    (e, s) => `${s.money(e.amount)} vieram de ${s.name(e.peer_id)}`,
  ],
  'roaming.wallet_frozen': [
    'Carteira congelada',
    (e, s) => `A carteira de ${s.name(e.player_id)} foi congelada após uma restauração`,
  ],
  'roaming.wallet_thawed': [
    'Carteira descongelada',
    (e, s) =>
      `A carteira de ${s.name(e.player_id)} foi conferida e ajustada em ${s.signed(e.adjustment)}${because(e.reason)}`,
  ],
};
