import type { spread } from '@api';
import type { Text } from '../en';
import { count } from '../plural';

const settings: Record<keyof spread.ChangeSettings, [title: string, hint: string]> = {
  auto_call: ['Chamar automaticamente', 'Um lugar livre chama o próximo da lista.'],
  call_minutes: ['Prazo para atender à chamada', 'Depois disso, o lugar passa para o próximo.'],
  reserve_minutes: [
    'Prazo para chegar',
    'Por quanto tempo o lugar fica guardado após “estou a caminho”.',
  ],
  call_seated_in_turn: [
    'Chamar na vez quem já está jogando',
    'Se não, quem está em outro jogo só é chamado quando ninguém mais quer o lugar.',
  ],
  seat_changes_first: [
    'Trocas de lugar primeiro',
    'Oferecer o lugar livre a quem pediu troca, antes da lista de espera.',
  ],
  return_minutes: [
    'Voltar com as fichas',
    'Quem volta ao jogo dentro desse prazo traz o que levou. A gerência pode abrir exceção.',
  ],
  away_minutes: [
    'Limite de ausência',
    'Um lugar ausente por esse tempo é sinalizado. A gerência pode abrir exceção.',
  ],
  enforce_bars: [
    'Recusar jogadores barrados',
    'Não podem sentar nem entrar em lista, salvo exceção da gerência. A autoexclusão vale sempre.',
  ],
  table_management: [
    'Abrir e quebrar mesas',
    'O que acontece quando a lista cresce ou a mesa esvazia.',
  ],
  open_at_depth: ['Lista cheia com', 'Com tantos na espera, outra mesa deve abrir.'],
  short_handed: ['Mesa curta com', 'Com esse número ou menos, ela pode quebrar.'],
  cycle_seconds: ['Tempo de cada visão', 'Em uma tela que alterna entre as visões.'],
  track_money: [
    'Registrar buy-ins e cash-outs',
    'Se não, a sessão registra só quem sentou onde e por quanto tempo.',
  ],
  default_rake_id: ['Rake padrão', 'Para a mesa aberta sem que se escolha um.'],
  time_grace_minutes: [
    'Tolerância após cobrar tempo',
    'Quem sai dentro desse prazo recebe a cobrança de volta, salvo se for a primeira.',
  ],
  cash_threshold: [
    'Limite de grandes quantias',
    'Mais que isso em um dia de operação coloca a pessoa no relatório.',
  ],
};

export const room: Text['settings']['room'] = {
  title: 'Salão',
  on: 'Sim',
  off: 'Não',
  groups: {
    lists: 'Listas de espera',
    houseRules: 'Regras da casa',
    tables: 'Mesas e telas',
    money: 'Dinheiro',
  },
  managements: { suggest: 'Sugerir', automatic: 'Automático', off: 'Manual' },
  units: {
    minutes: { label: 'Minutos', words: (n) => `${n} min` },
    minutesOrOff: { label: 'Minutos (0 desliga)', words: (n) => (n === 0 ? 'Não' : `${n} min`) },
    seconds: { label: 'Segundos', words: (n) => `${n} s` },
    players: { label: 'Jogadores', words: (n) => count(n, 'jogador', 'jogadores') },
  },
  settings,
};
