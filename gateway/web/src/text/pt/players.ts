import { isForGood } from '../../format/time';
import type { Text } from '../en';
import type { Tellings } from '../telling';

export const players: Text['players'] = {
  title: 'Jogadores',
  player: 'Jogador',
  search: 'Buscar',
  typeName: 'Digite um nome',
  none: 'Ainda não há jogadores. Eles aparecem aqui ao entrar em um jogo.',
  noMatch: 'Ninguém tem esse nome.',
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
    (e, s) => `A casa barrou ${s.name(e.player_id)}: ${e.reason}`,
  ],
  'players.bar_lifted': [
    'Restrição retirada',
    (e, s) => `A casa voltou a aceitar ${s.name(e.player_id)}`,
  ],
  'players.player_excluded': [
    'Autoexclusão',
    (e, s) =>
      isForGood(e.until)
        ? `${s.name(e.player_id)} se autoexcluiu para sempre`
        : `${s.name(e.player_id)} se autoexcluiu até ${s.moment(e.until)}`,
  ],
};
