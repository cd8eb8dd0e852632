import { isForGood } from '../../format/time';
import type { Text } from '../en';
import type { Tellings } from '../telling';
import { approved } from './tillPhrases';

export const players: Text['players'] = {
  title: 'Jugadores',
  player: 'Jugador',
  search: 'Buscar',
  typeName: 'Nombre, teléfono o pasa una tarjeta',
  none: 'Aún no hay jugadores. Aparecen aquí al unirse a una partida.',
  noMatch: 'Nadie tiene ese nombre, teléfono o tarjeta.',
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
  cash: {
    title: 'Mesas de cash',
    none: 'Aún no hay sesiones terminadas en la sala.',
    everySession: 'Todas las sesiones',
    sessions: 'Sesiones',
    played: 'Tiempo de juego',
    net: 'Resultado',
    buyIns: 'Compras',
    cashOuts: 'Retiradas',
    averageSession: 'Sesión media',
    playsMost: 'Más jugado',
    netNote: 'El resultado no incluye las sesiones sin retirada.',
  },
  preferences: {
    title: 'Preferencias',
    edit: 'Editar preferencias',
    games: 'Juegos',
  },
  app: {
    title: 'App del jugador',
    hint: 'Desde su teléfono puede apuntarse a listas, responder a llamadas y ver sus sesiones.',
    link: 'Enlace de acceso',
    linkFor: (name) => `Enlace de acceso de ${name}`,
    linkHint: 'Sirve para un teléfono, durante un día. Los enlaces anteriores dejan de funcionar.',
    signOut: 'Cerrar todos los accesos',
    signedOut: (name) => `Se cerraron los accesos de ${name}`,
  },
  nickname: 'Apodo',
  privacy: {
    title: 'Datos personales',
    hint: 'La exportación contiene todo lo que los libros dicen de esta persona. Una retención legal impide borrarlo.',
    export: 'Exportar sus datos',
    hold: 'Retención legal',
    holdHint:
      'Nadie puede borrar sus datos hasta que un gerente levante la retención. Puede seguir jugando.',
    place: 'Imponer la retención',
    lift: 'Levantar la retención',
    held: (reason: string) => `Bajo retención legal: ${reason}`,
    placed: 'Se impuso la retención',
    lifted: 'Se levantó la retención',
    erase: 'Borrar',
    eraseTitle: (name: string) => `Borrar a ${name}`,
    warning:
      'Su nombre y sus datos desaparecen de todas las pantallas, también de las pasadas. Los importes quedan en los libros, sin nombre. Nadie puede deshacerlo, ni siquiera un propietario.',
    reach:
      'Las exportaciones anteriores, los recibos impresos y las copias de seguridad llevadas a otro sitio quedan fuera de su alcance.',
    reason: 'Motivo (se conserva, así que sin su nombre)',
    forfeit: 'Renunciar a los bonos, puntos, sellos y tokens que tenga',
    confirm: 'Sé que esto no se puede deshacer',
    eraseForGood: 'Borrar para siempre',
    erasedName: 'Jugador borrado',
    erased: 'El nombre y los datos de este jugador se han borrado.',
  },
  restrictions: {
    title: 'Restricciones',
    hint: 'El veto lo decide la casa y se puede levantar. La autoexclusión la decide el jugador, y no.',
  },
  bars: {
    bar: 'Vetar',
    title: (name) => `Vetar a ${name}`,
    lift: 'Levantar el veto',
    because: (reason) => `Con veto: ${reason}`,
    notEnforced:
      'Este local no aplica los vetos, así que un jugador vetado aún puede sentarse y apuntarse. Es una regla de la casa, en Ajustes.',
    barred: (name) => `Se vetó a ${name}`,
    lifted: (name) => `Se levantó el veto a ${name}`,
  },
  exclusion: {
    record: 'Autoexclusión',
    extend: 'Alargar la autoexclusión',
    title: (name) => `Autoexclusión de ${name}`,
    warning:
      'Esto le impide jugar en todos los locales. Nadie puede acortarla, hacer excepciones ni deshacerla, ni siquiera un propietario.',
    term: 'Por cuánto tiempo',
    terms: {
      sixMonths: '6 meses',
      oneYear: '1 año',
      fiveYears: '5 años',
      date: 'Hasta una fecha',
      forGood: 'Para siempre',
    },
    lastDay: 'Último día',
    confirm: (name) => `${name} lo pidió y sabe que no se puede deshacer`,
    excludeUntil: (end) => `Excluir hasta el ${end}`,
    excludeForGood: 'Excluir para siempre',
    recorded: (name) => `Se registró la autoexclusión de ${name}`,
    until: (end) => `Autoexclusión hasta el ${end}`,
    forGood: 'Autoexclusión para siempre',
  },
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
    (e, s) => `Se vetó a ${s.name(e.player_id)}: ${e.reason}${approved(e, s)}`,
  ],
  'players.bar_lifted': [
    'Veto levantado',
    (e, s) => `Se levantó el veto a ${s.name(e.player_id)}${approved(e, s)}`,
  ],
  'players.player_excluded': [
    'Autoexclusión',
    (e, s) =>
      isForGood(e.until)
        ? `${s.name(e.player_id)} se autoexcluyó para siempre`
        : `${s.name(e.player_id)} se autoexcluyó hasta el ${s.moment(e.until)}`,
  ],
  'players.tier_set': [
    'Nivel asignado',
    (e, s) =>
      e.tier_id
        ? `${s.name(e.player_id)} recibió el nivel ${s.name(e.tier_id)}${e.until ? ` hasta el ${s.moment(e.until)}` : ''}`
        : `${s.name(e.player_id)} se quedó sin nivel`,
  ],
  'players.card_issued': [
    'Tarjeta emitida',
    (e, s) => `${s.name(e.player_id)} recibió ${e.card.is_qr ? 'un código QR' : 'una tarjeta'}`,
  ],
  'players.card_revoked': [
    'Tarjeta revocada',
    (e, s) => `Se revocó una tarjeta de ${s.name(e.player_id)}`,
  ],
  'players.legal_hold_placed': [
    'Retención legal impuesta',
    (e, s) => `Los registros de ${s.name(e.player_id)} quedaron bajo retención legal: ${e.reason}`,
  ],
  'players.legal_hold_lifted': [
    'Retención legal levantada',
    (e, s) => `Los registros de ${s.name(e.player_id)} ya no están bajo retención legal`,
  ],
  'players.player_erased': [
    'Jugador borrado',
    (e) => `Se borraron los datos de un jugador: ${e.reason}`,
  ],
};
