import type { spread } from '@api';
import { count } from '../plural';

const settings: Record<keyof spread.ChangeSettings, [title: string, hint: string]> = {
  auto_call: ['Call players automatically', 'A free seat calls the next player on its list.'],
  call_minutes: ['Time to answer a call', 'After this, the seat goes to the next player.'],
  reserve_minutes: ['Time to arrive', 'How long a seat is kept after “on my way”.'],
  call_seated_in_turn: [
    'Call seated players in their turn',
    'When off, someone playing another game is called only if nobody else wants the seat.',
  ],
  seat_changes_first: [
    'Seat changes go first',
    'Offer a free seat to those who asked to move, before the waitlist.',
  ],
  return_minutes: [
    'Bring chips back',
    'Whoever returns to a game this soon brings back what they took off. A manager can override it.',
  ],
  away_minutes: [
    'Limit on time away',
    'A seat that is away this long is flagged. A manager can excuse it.',
  ],
  enforce_bars: [
    'Keep barred players out',
    'They cannot sit or join a list, unless a manager overrides it. Self-exclusion is always enforced.',
  ],
  table_management: [
    'Open and break tables',
    'What happens when a list grows deep or a table grows short.',
  ],
  open_at_depth: ['A list is deep at', 'With this many waiting, another table should open.'],
  short_handed: ['A table is short at', 'With this many or fewer, it may break.'],
  cycle_seconds: ['Time for each view', 'On a display that shows every view in turn.'],
  track_money: [
    'Track buy-ins and cash-outs',
    'When off, a session records only who sat where, and for how long.',
  ],
  default_rake_id: ['Usual rake', 'For a table that is opened without choosing one.'],
  time_grace_minutes: [
    'Grace after a time charge',
    'A player who leaves this soon after a charge gets it back, unless it was their first.',
  ],
  cash_threshold: [
    'Large cash threshold',
    'More than this in one business day puts a person in the report.',
  ],
};

export const room = {
  title: 'Room',
  on: 'On',
  off: 'Off',
  groups: {
    lists: 'Waitlists',
    houseRules: 'House rules',
    tables: 'Tables and displays',
    money: 'Money',
  },
  managements: { suggest: 'Suggest it', automatic: 'Automatically', off: 'Leave it to staff' },
  units: {
    minutes: { label: 'Minutes', words: (n: number) => `${n} min` },
    minutesOrOff: {
      label: 'Minutes (0 is off)',
      words: (n: number) => (n === 0 ? 'Off' : `${n} min`),
    },
    seconds: { label: 'Seconds', words: (n: number) => `${n} s` },
    players: { label: 'Players', words: (n: number) => count(n, 'player', 'players') },
  },
  settings,
};
