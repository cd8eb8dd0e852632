import type { chain as api } from '@api';
import { because, type Tellings } from '../telling';

const standings: Record<api.Standing, string> = {
  in_step: 'In step',
  restored: 'Restored from a copy',
  diverged: 'Differs from head office',
  superseded: 'Replaced by a restored copy',
  code_taken: 'Code already in use',
  origin_taken: 'Origin already in use',
};

/** What menus, wallets and settings say of a chain. Its own screens have `chain.ts`. */
export const chain = {
  title: 'Chain',
  venues: 'Venues',
  revenue: 'Revenue',
  erasures: 'Erasures',
  reconciliation: 'Reconciliation',
  standards: 'Standards',
  byHeadOffice: 'Set by head office',
  keptAt: (venue: string) => `This wallet is kept at ${venue}.`,
  outOfReach: (venue: string) =>
    `This wallet is kept at ${venue}, which cannot be reached. The figures are only what is here.`,
  link: 'Link for all venues',
  linkHint: (chain: string) =>
    `It signs in one phone, within a day, to join the lists of any venue of ${chain}.`,
  myLink: 'Lists at other venues',
};

export const chainEvents: Tellings<'chain' | 'roaming'> = {
  'chain.joined': ['Joined a chain', (e) => `The books joined ${e.organisation}`],
  'chain.standing_changed': [
    'Standing in the chain',
    (e) => `Standing with head office: ${standings[e.standing]}`,
  ],
  'chain.directory_read': ['News from head office', () => 'News from head office was taken in'],
  'chain.peer_saved': ['Venue of the chain', (e) => `${e.peer.name} is a venue of the chain`],
  'chain.standard_set': [
    'Set by head office',
    (e, s) => `Head office now sets ${s.name(e.subject_id)}`,
  ],
  'chain.home_named': [
    'Wallet’s home',
    (e, s) => `${s.name(e.player_id)}’s wallet is kept at ${s.name(e.home_id)}`,
  ],
  'chain.venue_cloned': [
    'Venue cloned',
    (e, s) => `The venue was set up as a copy of ${s.name(e.source_id)}`,
  ],
  'roaming.hold_asked': [
    'Hold asked for',
    (e, s) =>
      `${s.name(e.home_id)} was asked to hold ${s.money(e.amount)} of ${s.name(e.player_id)}’s credit`,
  ],
  'roaming.hold_captured': [
    'Visitor’s credit spent',
    (e, s) =>
      `${s.name(e.player_id)} spent ${s.money(e.amount)} of their credit at ${s.name(e.home_id)}`,
  ],
  'roaming.hold_voided': [
    'Hold given up',
    (e, s) => `A hold on ${s.name(e.player_id)}’s credit at ${s.name(e.home_id)} was given up`,
  ],
  'roaming.sent_home': [
    'Credit sent home',
    (e, s) =>
      `${s.money(e.amount)} and any rewards went to ${s.name(e.player_id)}’s wallet at ${s.name(e.home_id)}`,
  ],
  'roaming.debt_adjusted': [
    'Debt corrected',
    (e, s) => `What ${s.name(e.peer_id)} owes was changed by ${s.money(e.amount)}: ${e.reason}`,
  ],
  'roaming.sent_back': [
    'Credit came back',
    (e, s) =>
      `${s.money(e.amount)} came back from ${s.name(e.home_id)}, which has erased ${s.name(e.player_id)}`,
  ],
  'roaming.venue_paid': [
    'Venue paid',
    (e, s) => `${s.money(e.amount)} was paid to ${s.name(e.peer_id)} by bank transfer`,
  ],
  'roaming.notes_acknowledged': [
    'Transfers acknowledged',
    (e, s) => `${s.name(e.peer_id)} acknowledged transfers`,
  ],
  'roaming.notes_reopened': [
    'Transfers sent again',
    (e, s) => `${s.name(e.peer_id)} was restored, and is sent its transfers again`,
  ],
  'roaming.hold_placed': [
    'Credit held',
    (e, s) =>
      `${s.money(e.amount)} of ${s.name(e.player_id)}’s credit was held for ${s.name(e.peer_id)}`,
  ],
  'roaming.hold_taken': [
    'Held credit taken',
    (e, s) =>
      `${s.name(e.peer_id)} took ${s.money(e.amount)} that ${s.name(e.player_id)} spent there`,
  ],
  'roaming.capture_covered': [
    'Lost hold covered',
    (e, s) =>
      `${s.name(e.player_id)}’s wallet gave the ${s.money(e.amount)} that it lacked for what they spent at ${s.name(e.peer_id)}`,
  ],
  'roaming.hold_released': [
    'Hold released',
    (e, s) =>
      `${s.money(e.amount)} held for ${s.name(e.peer_id)} went back to ${s.name(e.player_id)}’s wallet${because(e.reason)}`,
  ],
  'roaming.note_received': [
    'Transfer received',
    (e, s) => `${s.money(e.amount)} came from ${s.name(e.peer_id)}`,
  ],
  'roaming.wallet_frozen': [
    'Wallet frozen',
    (e, s) => `${s.name(e.player_id)}’s wallet was frozen after a restore`,
  ],
  'roaming.wallet_thawed': [
    'Wallet thawed',
    (e, s) =>
      `${s.name(e.player_id)}’s wallet was checked and changed by ${s.signed(e.adjustment)}${because(e.reason)}`,
  ],
};
