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
  why: 'Why is this so?',
  who: 'Who',
  when: 'When',
  where: 'From',
  since: (position: string) => `From event ${position}`,
  oneThing: 'About one thing',
  oneVenue: 'One venue',
  net: 'These events come to',
  netSoFar: 'The events shown so far come to',
  marks: {
    refund: 'Refund',
    void: 'Void',
    comp: 'Comp',
    override: 'Override',
    correction: 'Correction',
    refusal: 'Refusal',
  },
  marked: {
    refund: 'Refunds',
    void: 'Voids',
    comp: 'Comps',
    override: 'Overrides',
    correction: 'Corrections',
    refusal: 'Refusals',
  },
  leads: {
    title: 'What might explain the variance',
    sameAmount: 'Same amount as the variance',
    none: 'No refund, void, comp or correction was recorded since the count before.',
    cutShort: 'Only the latest 100 of each kind are listed.',
  },
  exceptions: {
    title: 'Exceptions',
    heading: 'Exceptions by staff member',
    none: 'Nothing out of the ordinary was recorded on these days.',
    approved: (n: number) => `${n} approved by PIN`,
  },
  log: {
    title: 'Audit log',
    none: 'No entries match.',
    person: 'Person',
    anyone: 'Anyone',
    thisThing: 'the same thing',
    outcome: 'Outcome',
    outcomes: {
      done: 'Done',
      refused: 'Refused',
      failed: 'Failed',
    },
    kinds: {
      sign_in: 'Sign-in',
      sign_out: 'Sign-out',
      approval: 'Approval by PIN',
      access: 'Change of access',
      command: 'Command',
      read: 'Reading',
      export: 'Export',
      tool: 'Tool run',
      upkeep: 'Upkeep',
    },
  },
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

export const organisationEvents: Tellings<'organisation' | 'timekeeping'> = {
  'organisation.founded': ['Books opened', (e) => `${e.name} opened its books in ${e.currency}`],
  'organisation.venue_opened': [
    'Venue set up',
    (e) => `Venue ${e.name} (${e.code}) was set up in ${e.zone}`,
  ],
  'organisation.venue_changed': [
    'Venue changed',
    (e) => `Venue ${e.name} had its settings changed`,
  ],
  'organisation.venue_recoded': [
    'Venue’s code changed',
    (e) => `The venue’s code became ${e.code}`,
  ],
  'organisation.forked': [
    'Books restored',
    (e) =>
      `The books went on from a copy that ends at event ${e.position}, with receipt series ${e.series}`,
  ],
  'timekeeping.clock_set': [
    'Clock set',
    (e, say) => `The clock was set from ${say.moment(e.was)} to ${say.moment(e.time)}`,
  ],
};
