// Fetched with the screens that use it, so `index.ts` leaves it out.

/** A finding's fields, as they are written. */
interface Found {
  table: string;
  hand: string;
  moneyType: string;
  expected: string;
  found: string;
  /** The difference, without its sign. */
  size: string;
}

export const online = {
  feeds: 'Feeds',
  noFeeds: 'No feeds yet. Add one for a platform, or import hand histories.',
  noSuchFeed: 'There is no such feed.',
  hands: 'Hands',
  rake: 'Rake',
  result: 'Result',
  currency: 'Currency',
  lag: 'Lag',
  lastReport: 'Last report',
  openFindings: 'Open findings',
  waiting: 'Waiting in NATS',
  trouble: 'NATS is not being read.',
  moneyType: (code: number) => `Money type ${code}`,
  playMoney: 'Play money',
  tournamentChips: 'Tournament chips',
  sources: {
    platform: 'A platform’s events',
    histories: 'Hand histories',
  },
  method: 'Method',
  methods: {
    dealt: 'Dealt',
    contributed: 'Contributed',
    weighted: 'Weighted',
  },
  methodHints: {
    dealt: 'Equally, among all who were dealt in.',
    contributed: 'Equally, among those who put money in.',
    weighted: 'In proportion to what each put in.',
  },
  setup: {
    add: 'Add a feed',
    edit: 'Edit',
    source: 'It takes',
    zone: 'Time zone, for times that name none',
    system: 'System of players’ external ids',
    subject: 'NATS subject (optional)',
    moneyType: 'Money type',
    map: 'Map a money type',
    mapHint:
      'A currency is a code such as USD, or PLAY for play money. Once saved, it cannot be changed.',
  },
  token: {
    title: 'Token',
    hint: 'The platform posts its events with a token that can do nothing else. Earlier tokens keep working.',
    issue: 'Issue a token',
    once: 'Copy it now. It is not shown again.',
    copy: 'Copy the token',
    address: 'Post each event to this address, with its name, such as OnGameDone, at the end.',
  },
  totals: {
    title: 'Overview',
    none: 'Nothing has been reported yet.',
    tournamentHands: (n: string) => `Tournament hands, whose chips are not money: ${n}`,
    flows: {
      rake: 'Rake',
      bought_in: 'Bought in',
      cashed_out: 'Cashed out',
      carried_in: 'First stacks',
      insurance: 'Insurance',
      unclaimed: 'Unclaimed pots',
      on_tables: 'On the tables',
      suspense: 'In suspense',
      written_off: 'Written off',
    },
  },
  findings: {
    none: 'Everything adds up.',
    decide: 'Decide',
    decision: 'Decision',
    decided: 'The finding was decided',
    writeOff: 'Write it off',
    writeOffHint: 'The difference leaves suspense, as the house’s loss or gain.',
    missedTopUp: 'A top-up was missed',
    repeatedTopUp: 'A top-up was counted twice',
    topUpHint: 'What the player bought in for is corrected by the difference.',
    rightVersion: 'The right version',
    says: {
      stack_mismatch: (f: Found) =>
        `A stack at table ${f.table} was ${f.found}, and should have been ${f.expected}.`,
      stack_out: (f: Found) => `A stack at table ${f.table} is out by ${f.size}.`,
      missing_sitting: (f: Found) =>
        `A player had ${f.found} at table ${f.table}, and never sat down.`,
      chips_mismatch: (f: Found) => `Hand ${f.hand} made ${f.size} out of nothing.`,
      chips_lost: (f: Found) => `Hand ${f.hand} lost ${f.size}.`,
      rake_above_rate: (f: Found) =>
        `Hand ${f.hand} was raked ${f.found}, and its rate allows ${f.expected}.`,
      rake_above_cap: (f: Found) =>
        `Hand ${f.hand} was raked ${f.found}, and its cap is ${f.expected}.`,
      shares_mismatch: (f: Found) =>
        `The players of hand ${f.hand} paid ${f.found} of a rake of ${f.expected}.`,
      pot_mismatch: (f: Found) =>
        `The actions of hand ${f.hand} put ${f.found} in a pot of ${f.expected}.`,
      hand_conflict: (f: Found) => `Hand ${f.hand} has been reported with other figures.`,
      unknown_money_type: (f: Found) =>
        `Nothing is posted for money type ${f.moneyType} until it is mapped to a currency.`,
      unreadable: () => 'A message could not be read.',
    },
  },
  tables: {
    title: 'Tables',
    none: 'No table has been reported yet.',
    lastHand: 'Last hand',
    handNumber: 'Hand number',
    find: 'Open the hand',
  },
  hand: {
    title: (n: number | string) => `Hand ${n}`,
    version: (n: number) => `Version ${n}`,
    booked: 'In the books',
    putIn: 'Put in',
    before: 'Stack before',
    after: 'Stack after',
    fee: 'Insurance fee',
    claim: 'Insurance claim',
    shares: 'Each player’s share of the rake',
    particulars: 'Cards and history',
    forAuditors: 'Only auditors see these, and each look goes in the audit log.',
    show: 'Show them',
    board: 'Board',
    asReported: 'As reported',
    history: 'Encoded history',
  },
  players: {
    title: 'Players',
    none: 'No players match.',
    search: 'Exact platform id or screen name',
    externalId: (id: string) => `External id ${id}`,
    notLinked: 'Not linked',
    link: 'Link',
    linkTitle: (name: string) => `Link ${name}`,
    ours: 'Our player',
    unlink: 'Go by their external id',
    linked: 'The link was changed',
  },
  report: {
    none: 'No hands were played on these days.',
    first: (n: string) => `These are the first ${n} rows. The CSV has them all.`,
    groupings: {
      day: 'Day',
      table: 'Table',
      stake: 'Stakes',
      player: 'Player',
    },
  },
  upload: {
    events: 'Import events',
    eventsHint: 'A JSON Lines file, with an event and its data on each line.',
    chooseEvents: 'Choose a file',
    choose: 'Choose PokerStars hand histories',
    hint: 'or drop them here. Each file can be up to 4 MiB.',
    tooLarge:
      'This file is over 4 MiB, the most that the server takes in a request. Import it from the command line:',
    into: 'Into the feed',
    replace: 'Replace known hands that now have other figures',
    preview: 'This is a preview, and nothing is recorded yet.',
    countedOnce: 'A hand that is in two of the files will count once.',
    confirm: 'Import',
    done: 'Imported',
    openFeed: 'Open the feed',
    newEvents: 'New events',
    newHands: 'New hands',
    duplicates: 'Seen before',
    replaced: 'Replaced',
    ignored: 'Of other kinds',
    line: (n: number) => `Line ${n}`,
    more: (n: string) => `Findings that are not listed: ${n}`,
  },
  rakeback: {
    title: 'Rakeback',
    next: 'The next period',
    hint: (currency: string) =>
      `It is paid into wallets, once for each period, on play in ${currency} only.`,
    rate: 'Percent of online rake',
    perHour: 'For an hour in a live seat',
    ofRake: (rate: string, method: string) => `${rate} of rake (${method})`,
    anHour: (amount: string) => `${amount} an hour`,
    tryIt: 'Dry run',
    dryRun: 'What would be paid',
    pay: (total: string) => `Pay ${total}`,
    final: 'A period is paid once, and that cannot be undone.',
    done: 'The rakeback was paid',
    unlinked: (n: string, rake: string) =>
      `Online players who are not linked to ours earn nothing: ${n}, with ${rake} of rake. Link them before you pay.`,
    adjustments:
      'An adjustment is for hands that came after their period was paid, or for what was paid too much.',
    largest: (n: string) => `Only the ${n} largest are listed.`,
    total: 'Total',
    seated: 'Seat time',
    earned: 'Earned',
    adjustment: 'Adjustment',
    paid: 'Paid',
    periods: 'Periods paid',
    noPeriods: 'No rakeback has been paid yet.',
    heading: 'What each player was paid',
    none: 'Nobody earned anything on these days.',
  },
};

export type OnlineText = typeof online;
