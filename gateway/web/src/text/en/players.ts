import { isForGood } from '../../format/time';
import type { Tellings } from '../telling';
import { approved } from './tillPhrases';

export const players = {
  title: 'Players',
  player: 'Player',
  search: 'Search',
  typeName: 'Name or phone, or scan a card',
  none: 'No players yet. They appear here when they join a game.',
  noMatch: 'Nobody has that name, phone or card.',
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
  cash: {
    title: 'Cash games',
    none: 'No finished session in the cash room yet.',
    everySession: 'Every session',
    sessions: 'Sessions',
    played: 'Time played',
    net: 'Net',
    buyIns: 'Buy-ins',
    cashOuts: 'Cash-outs',
    averageSession: 'Average session',
    playsMost: 'Plays most',
    netNote: 'The net leaves out sessions with no cash-out.',
  },
  preferences: {
    title: 'Likes to play',
    edit: 'Edit preferences',
    games: 'Games',
  },
  app: {
    title: 'Player app',
    hint: 'On their own phone they can join lists, answer calls and see their sessions.',
    link: 'Sign-in link',
    linkFor: (name: string) => `Sign-in link for ${name}`,
    linkHint: 'It signs in one phone, within a day. Any earlier link no longer works.',
    signOut: 'Sign out everywhere',
    signedOut: (name: string) => `${name} was signed out on every phone`,
  },
  nickname: 'Nickname',
  privacy: {
    title: 'Personal data',
    hint: 'The export holds all that the books say about them. A legal hold keeps it from being erased.',
    export: 'Export their data',
    hold: 'Legal hold',
    holdHint: 'Nobody can erase them until a manager lifts the hold. They can still play.',
    place: 'Place the hold',
    lift: 'Lift the hold',
    held: (reason: string) => `Under a legal hold: ${reason}`,
    placed: 'The hold was placed',
    lifted: 'The hold was lifted',
    erase: 'Erase',
    eraseTitle: (name: string) => `Erase ${name}`,
    warning:
      'Their name and details go from every screen, past ones too. Amounts stay in the books, under no name. Nobody can undo this, not even an owner.',
    reach:
      'Earlier exports, printed receipts and backups that were copied elsewhere are beyond its reach.',
    reason: 'Reason (it is kept, so do not name them)',
    forfeit: 'Forfeit any bonus credit, points, stamps and tokens',
    confirm: 'I know that this cannot be undone',
    eraseForGood: 'Erase for good',
    erasedName: 'Erased player',
    erased: 'This player’s name and details have been erased.',
  },
  restrictions: {
    title: 'Restrictions',
    hint: 'A bar is the house’s choice, and can be lifted. A self-exclusion is the player’s, and cannot.',
  },
  bars: {
    bar: 'Bar',
    title: (name: string) => `Bar ${name}`,
    lift: 'Lift the bar',
    because: (reason: string) => `Barred: ${reason}`,
    notEnforced:
      'This venue does not enforce bars, so a barred player can still sit and join lists here. That is a house rule in Settings.',
    barred: (name: string) => `${name} was barred`,
    lifted: (name: string) => `${name} is no longer barred`,
  },
  exclusion: {
    record: 'Self-exclusion',
    extend: 'Extend the self-exclusion',
    title: (name: string) => `Self-exclusion of ${name}`,
    warning:
      'This keeps them from playing in every venue. Nobody can shorten it, override it or undo it, not even an owner.',
    term: 'For how long',
    terms: {
      sixMonths: '6 months',
      oneYear: '1 year',
      fiveYears: '5 years',
      date: 'Until a date',
      forGood: 'For good',
    },
    lastDay: 'Last day',
    confirm: (name: string) => `${name} asked for this, and knows that it cannot be undone`,
    excludeUntil: (end: string) => `Exclude until ${end}`,
    excludeForGood: 'Exclude for good',
    recorded: (name: string) => `${name}’s self-exclusion was recorded`,
    until: (end: string) => `Self-excluded until ${end}`,
    forGood: 'Self-excluded for good',
  },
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
    (e, s) => `${s.name(e.player_id)} was barred: ${e.reason}${approved(e, s)}`,
  ],
  'players.bar_lifted': [
    'Bar lifted',
    (e, s) => `${s.name(e.player_id)} is no longer barred${approved(e, s)}`,
  ],
  'players.player_excluded': [
    'Self-exclusion',
    (e, s) =>
      isForGood(e.until)
        ? `${s.name(e.player_id)} excluded themselves for good`
        : `${s.name(e.player_id)} excluded themselves until ${s.moment(e.until)}`,
  ],
  'players.tier_set': [
    'Tier set',
    (e, s) =>
      e.tier_id
        ? `${s.name(e.player_id)} was given the tier ${s.name(e.tier_id)}${e.until ? ` until ${s.moment(e.until)}` : ''}`
        : `${s.name(e.player_id)} no longer has a tier`,
  ],
  'players.card_issued': [
    'Card issued',
    (e, s) => `${s.name(e.player_id)} was given ${e.card.is_qr ? 'a QR code' : 'a card'}`,
  ],
  'players.card_revoked': [
    'Card revoked',
    (e, s) => `A card of ${s.name(e.player_id)}’s was revoked`,
  ],
  'players.legal_hold_placed': [
    'Legal hold placed',
    (e, s) => `${s.name(e.player_id)}’s records were put under a legal hold: ${e.reason}`,
  ],
  'players.legal_hold_lifted': [
    'Legal hold lifted',
    (e, s) => `${s.name(e.player_id)}’s records are no longer under a legal hold`,
  ],
  'players.player_erased': ['Player erased', (e) => `A player was erased: ${e.reason}`],
};
