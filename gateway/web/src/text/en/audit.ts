import { count } from '../plural';
import type { Tellings } from '../telling';
import { refusals } from './refusals';

export const audit = {
  timeline: 'Timeline',
  history: 'History',
  events: 'Events',
  noEvents: 'No events match.',
  filters: 'Filters',
  kind: 'Kind',
  anyKind: 'Any',
  day: 'Business day',
  from: 'From',
  to: 'To',
  about: (thing: string) => `About ${thing}`,
  postedTo: (account: string) => `Posted to ${account}`,
  by: (actor: string) => `By ${actor}`,
  recorded: (position: number, at: string) => `Event ${position}, recorded ${at}`,
  balances: 'Balances',
  noAccounts: 'No money has moved yet.',
  account: 'Account',
  debit: 'Debit',
  credit: 'Credit',
  inChips: (amount: string) => `${amount} in chips`,
};

export const coreEvents: Tellings<'core'> = {
  'core.command_refused': ['Request refused', (e) => `A request was refused: ${refusals[e.code]}`],
  'core.nothing_changed': ['Request without effect', () => 'A request changed nothing'],
  'core.batch_committed': [
    'Batch',
    (e) => `A batch of ${count(e.replies.length, 'command', 'commands')} was recorded`,
  ],
  'core.deadline_passed': [
    'Deadline passed',
    (e, s) => `A deadline for ${s.name(e.subject)} passed`,
  ],
  'core.action_undone': [
    'Action undone',
    (e) => `The action that began with event ${e.action} was undone`,
  ],
  'core.key_destroyed': ['Key destroyed', () => 'A person’s key was destroyed'],
};

export const organisationEvents: Tellings<'organisation'> = {
  'organisation.founded': ['Books opened', (e) => `${e.name} opened its books in ${e.currency}`],
  'organisation.venue_opened': [
    'Venue set up',
    (e) => `Venue ${e.name} (${e.code}) was set up in ${e.zone}`,
  ],
  'organisation.venue_changed': [
    'Venue changed',
    (e) => `Venue ${e.name} had its settings changed`,
  ],
  'organisation.forked': [
    'Books restored',
    (e) =>
      `The books went on from a copy that ends at event ${e.position}, with receipt series ${e.series}`,
  ],
};
