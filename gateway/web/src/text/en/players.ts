import { isForGood } from '../../format/time';
import type { Tellings } from '../telling';

export const players = {
  title: 'Players',
  player: 'Player',
  search: 'Search',
  typeName: 'Type a name',
  none: 'No players yet. They appear here when they join a game.',
  noMatch: 'Nobody has that name.',
  newPlayer: 'New player',
  addNew: (name: string) => `New player: ${name}`,
  details: 'Details',
  edit: 'Edit details',
  registered: 'Registered',
  outsideIds: 'Outside ids',
  noOutsideIds: 'None. Imports know a player again by these.',
  linkId: 'Link an outside id',
  unlinked: (system: string) => `The id at ${system} was unlinked`,
  duplicates: 'Duplicates',
  pickDuplicate: 'Merge a duplicate into this player',
  merge: 'Merge',
  mergeTitle: (duplicate: string, name: string) => `Merge ${duplicate} into ${name}`,
  mergeWarning: (name: string) =>
    `Their results and outside ids go to ${name}. This cannot be undone.`,
  merged: (duplicate: string, name: string) => `${duplicate} was merged into ${name}`,
};

export const playerEvents: Tellings<'players'> = {
  'players.player_registered': [
    'Player registered',
    (e, s) => `${s.name(e.player_id)} was registered`,
  ],
  'players.player_changed': [
    'Player changed',
    (e, s) => `${s.name(e.player_id)} had their details changed`,
  ],
  'players.external_id_linked': [
    'Outside id linked',
    (e, s) => `${s.name(e.player_id)} was linked to an id at ${e.system}`,
  ],
  'players.external_id_unlinked': [
    'Outside id unlinked',
    (e, s) => `${s.name(e.player_id)} was unlinked from an id at ${e.system}`,
  ],
  'players.players_merged': [
    'Players merged',
    (e, s) => `A duplicate, ${e.duplicate_name}, was merged into ${s.name(e.player_id)}`,
  ],
  'players.player_barred': [
    'Player barred',
    (e, s) => `${s.name(e.player_id)} was barred: ${e.reason}`,
  ],
  'players.bar_lifted': ['Bar lifted', (e, s) => `${s.name(e.player_id)} is no longer barred`],
  'players.player_excluded': [
    'Self-exclusion',
    (e, s) =>
      isForGood(e.until)
        ? `${s.name(e.player_id)} excluded themselves for good`
        : `${s.name(e.player_id)} excluded themselves until ${s.moment(e.until)}`,
  ],
};
