import { isForGood } from '../../format/time';
import type { Text } from '../en';
import type { Tellings } from '../telling';
import { approved } from './tillPhrases';

export const players: Text['players'] = {
  title: 'Jogadores',
  player: 'Jogador',
  search: 'Buscar',
  typeName: 'Nome, telefone ou leia um cartão',
  none: 'Ainda não há jogadores. Eles aparecem aqui ao entrar em um jogo.',
  noMatch: 'Ninguém tem esse nome, telefone ou cartão.',
  newPlayer: 'Novo jogador',
  addNew: (name) => `Novo jogador: ${name}`,
  details: 'Dados',
  edit: 'Editar dados',
  registered: 'Cadastro',
  outsideIds: 'Ids externos',
  noOutsideIds: 'Nenhum. É por eles que as importações reconhecem um jogador.',
  linkId: 'Vincular id externo',
  unlinked: (system) => `O id em ${system} foi desvinculado`,
  duplicates: 'Duplicados',
  pickDuplicate: 'Unir um cadastro duplicado a este',
  merge: 'Unir',
  mergeTitle: (duplicate, name) => `Unir ${duplicate} a ${name}`,
  mergeWarning: (name) => `Os resultados e ids externos passam para ${name}. Não dá para desfazer.`,
  merged: (duplicate, name) => `O cadastro de ${duplicate} foi unido ao de ${name}`,
  cash: {
    title: 'Cash games',
    none: 'Ainda não há sessões encerradas no salão.',
    everySession: 'Todas as sessões',
    sessions: 'Sessões',
    played: 'Tempo de jogo',
    net: 'Resultado',
    buyIns: 'Buy-ins',
    cashOuts: 'Cash-outs',
    averageSession: 'Sessão média',
    playsMost: 'Mais jogado',
    netNote: 'O resultado não inclui sessões sem cash-out.',
  },
  preferences: {
    title: 'Preferências',
    edit: 'Editar preferências',
    games: 'Jogos',
  },
  app: {
    title: 'App do jogador',
    hint: 'No próprio celular, a pessoa entra em listas, atende chamadas e vê suas sessões.',
    link: 'Link de acesso',
    linkFor: (name) => `Link de acesso de ${name}`,
    linkHint: 'Vale para um celular, por um dia. Os links anteriores deixam de funcionar.',
    signOut: 'Encerrar todos os acessos',
    signedOut: (name) => `Os acessos de ${name} foram encerrados`,
  },
  nickname: 'Apelido',
  privacy: {
    title: 'Dados pessoais',
    hint: 'A exportação traz tudo o que os registros dizem sobre a pessoa. Uma retenção legal impede que seja apagado.',
    export: 'Exportar os dados',
    hold: 'Retenção legal',
    holdHint:
      'Ninguém pode apagar os dados até um gerente retirar a retenção. A pessoa ainda pode jogar.',
    place: 'Aplicar a retenção',
    lift: 'Retirar a retenção',
    held: (reason: string) => `Sob retenção legal: ${reason}`,
    placed: 'A retenção foi aplicada',
    lifted: 'A retenção foi retirada',
    erase: 'Apagar',
    eraseTitle: (name: string) => `Apagar ${name}`,
    warning:
      'O nome e os dados somem de todas as telas, inclusive as do passado. Os valores ficam nos registros, sem nome. Ninguém pode desfazer isso, nem um proprietário.',
    reach:
      'Exportações anteriores, recibos impressos e backups copiados para outro lugar ficam fora do alcance.',
    reason: 'Motivo (fica guardado, então não cite o nome)',
    forfeit: 'Perder bônus, pontos, selos e tokens que houver',
    confirm: 'Sei que isso não pode ser desfeito',
    eraseForGood: 'Apagar para sempre',
    erasedName: 'Jogador apagado',
    erased: 'O nome e os dados deste jogador foram apagados.',
  },
  restrictions: {
    title: 'Restrições',
    hint: 'Barrar é decisão da casa e pode ser revertido. A autoexclusão é do jogador, e não pode.',
  },
  bars: {
    bar: 'Barrar',
    title: (name) => `Barrar ${name}`,
    lift: 'Voltar a aceitar',
    because: (reason) => `Entrada barrada: ${reason}`,
    notEnforced:
      'Este local não recusa jogadores barrados, que ainda podem sentar e entrar em listas. Essa é uma regra da casa, em Ajustes.',
    barred: (name) => `A casa barrou ${name}`,
    lifted: (name) => `A casa voltou a aceitar ${name}`,
  },
  exclusion: {
    record: 'Autoexclusão',
    extend: 'Prolongar a autoexclusão',
    title: (name) => `Autoexclusão de ${name}`,
    warning:
      'Isso impede a pessoa de jogar em todos os locais. Ninguém pode encurtar, abrir exceção ou desfazer, nem o proprietário.',
    term: 'Por quanto tempo',
    terms: {
      sixMonths: '6 meses',
      oneYear: '1 ano',
      fiveYears: '5 anos',
      date: 'Até uma data',
      forGood: 'Para sempre',
    },
    lastDay: 'Último dia',
    confirm: (name) => `${name} pediu isso e sabe que não dá para desfazer`,
    excludeUntil: (end) => `Excluir até ${end}`,
    excludeForGood: 'Excluir para sempre',
    recorded: (name) => `A autoexclusão de ${name} foi registrada`,
    until: (end) => `Autoexclusão até ${end}`,
    forGood: 'Autoexclusão para sempre',
  },
};

export const playerEvents: Tellings<'players'> = {
  'players.player_registered': [
    'Jogador cadastrado',
    (e, s) => `O cadastro de ${s.name(e.player_id)} foi criado`,
  ],
  'players.player_changed': [
    'Cadastro alterado',
    (e, s) => `Os dados de ${s.name(e.player_id)} foram alterados`,
  ],
  'players.external_id_linked': [
    'Id externo vinculado',
    (e, s) => `Um id em ${e.system} foi vinculado a ${s.name(e.player_id)}`,
  ],
  'players.external_id_unlinked': [
    'Id externo desvinculado',
    (e, s) => `Um id em ${e.system} foi desvinculado de ${s.name(e.player_id)}`,
  ],
  'players.players_merged': [
    'Cadastros unidos',
    (e, s) => `O cadastro duplicado ${e.duplicate_name} foi unido ao de ${s.name(e.player_id)}`,
  ],
  'players.player_barred': [
    'Jogador barrado',
    (e, s) => `A casa barrou ${s.name(e.player_id)}: ${e.reason}${approved(e, s)}`,
  ],
  'players.bar_lifted': [
    'Restrição retirada',
    (e, s) => `A casa voltou a aceitar ${s.name(e.player_id)}${approved(e, s)}`,
  ],
  'players.player_excluded': [
    'Autoexclusão',
    (e, s) =>
      isForGood(e.until)
        ? `${s.name(e.player_id)} se autoexcluiu para sempre`
        : `${s.name(e.player_id)} se autoexcluiu até ${s.moment(e.until)}`,
  ],
  'players.tier_set': [
    'Nível definido',
    (e, s) =>
      e.tier_id
        ? `${s.name(e.player_id)} recebeu o nível ${s.name(e.tier_id)}${e.until ? ` até ${s.moment(e.until)}` : ''}`
        : `${s.name(e.player_id)} ficou sem nível`,
  ],
  'players.card_issued': [
    'Cartão emitido',
    (e, s) => `${s.name(e.player_id)} recebeu ${e.card.is_qr ? 'um código QR' : 'um cartão'}`,
  ],
  'players.card_revoked': [
    'Cartão revogado',
    (e, s) => `Um cartão de ${s.name(e.player_id)} foi revogado`,
  ],
  'players.legal_hold_placed': [
    'Retenção legal aplicada',
    (e, s) => `Os registros de ${s.name(e.player_id)} ficaram sob retenção legal: ${e.reason}`,
  ],
  'players.legal_hold_lifted': [
    'Retenção legal retirada',
    (e, s) => `Os registros de ${s.name(e.player_id)} não estão mais sob retenção legal`,
  ],
  'players.player_erased': [
    'Jogador apagado',
    (e) => `Os dados de um jogador foram apagados: ${e.reason}`,
  ],
};
