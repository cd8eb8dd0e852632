import { isForGood } from '../../format/time';
import type { Text } from '../en';
import type { Tellings } from '../telling';

export const players: Text['players'] = {
  title: 'Jugadores',
  player: 'Jugador',
  search: 'Buscar',
  typeName: 'Escribe un nombre',
  none: 'Aún no hay jugadores. Aparecen aquí al unirse a una partida.',
  noMatch: 'Nadie se llama así.',
  newPlayer: 'Nuevo jugador',
  addNew: (name) => `Nuevo jugador: ${name}`,
  details: 'Datos',
  edit: 'Editar datos',
  registered: 'Alta',
  outsideIds: 'Ids externos',
  noOutsideIds: 'Ninguno. Con ellos las importaciones reconocen a un jugador.',
  linkId: 'Vincular un id externo',
  unlinked: (system) => `Se desvinculó el id de ${system}`,
  duplicates: 'Duplicados',
  pickDuplicate: 'Fusionar un duplicado con este jugador',
  merge: 'Fusionar',
  mergeTitle: (duplicate, name) => `Fusionar a ${duplicate} con ${name}`,
  mergeWarning: (name) => `Sus resultados e ids externos pasan a ${name}. No se puede deshacer.`,
  merged: (duplicate, name) => `Se fusionó a ${duplicate} con ${name}`,
};

export const playerEvents: Tellings<'players'> = {
  'players.player_registered': [
    'Jugador registrado',
    (e, s) => `Se registró a ${s.name(e.player_id)}`,
  ],
  'players.player_changed': [
    'Datos cambiados',
    (e, s) => `Se cambiaron los datos de ${s.name(e.player_id)}`,
  ],
  'players.external_id_linked': [
    'Id externo vinculado',
    (e, s) => `Se vinculó un id de ${e.system} a ${s.name(e.player_id)}`,
  ],
  'players.external_id_unlinked': [
    'Id externo desvinculado',
    (e, s) => `Se desvinculó un id de ${e.system} de ${s.name(e.player_id)}`,
  ],
  'players.players_merged': [
    'Jugadores fusionados',
    (e, s) => `Un duplicado, ${e.duplicate_name}, se fusionó con ${s.name(e.player_id)}`,
  ],
  'players.player_barred': [
    'Jugador vetado',
    (e, s) => `Se vetó a ${s.name(e.player_id)}: ${e.reason}`,
  ],
  'players.bar_lifted': ['Veto levantado', (e, s) => `Se levantó el veto a ${s.name(e.player_id)}`],
  'players.player_excluded': [
    'Autoexclusión',
    (e, s) =>
      isForGood(e.until)
        ? `${s.name(e.player_id)} se autoexcluyó para siempre`
        : `${s.name(e.player_id)} se autoexcluyó hasta el ${s.moment(e.until)}`,
  ],
};
