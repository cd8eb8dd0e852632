export const words = {
  what: 'What to bring from your old till',
  kinds: { members: 'Members', menu: 'Menu', sales: 'Sales' },
  about: {
    members:
      'One member a row. Only the name is needed. Opening credit, points and stamps are posted once, however often you import them.',
    menu: 'One item a row, with its name and price. A stock count starts tracking that item’s stock here.',
    sales:
      'One row for each line of an invoice. Sales appear in the reports on their own days, and touch no drawer, stock or receipt number.',
  },
  choose: 'Choose a CSV or .xlsx file',
  orDrop: 'or drop it here. Nothing is recorded until you confirm.',
  tooLarge:
    'That file is larger than 4 MiB. Delete the columns that are not needed, or split it in parts.',
  sheet: 'Sheet',
  columns: 'Columns',
  noColumn: 'None',
  fields: {
    members: {
      name: 'Name',
      last_name: 'Last name',
      phone: 'Phone',
      email: 'Email',
      card: 'Card number',
      id: 'Number in the old till',
      tier: 'Tier',
      credit: 'Credit',
      points: 'Points',
      stamps: 'Stamps',
    },
    menu: { name: 'Name', category: 'Category', price: 'Price', tax: 'Tax rate', stock: 'Stock' },
    sales: {
      invoice: 'Invoice',
      time: 'Time',
      date: 'Date',
      description: 'Description',
      quantity: 'Quantity',
      unit_price: 'Unit price',
      line_total: 'Line total',
    },
  },
  chooseColumn: (fields: string[]) => `Choose the column that holds: ${fields.join(', ')}.`,
  choosePrice: 'Choose the column that holds the unit price or the line total.',
  oneUnitEach: 'Count each line as one unit',
  dates: 'The file cannot tell: what is 01/02/2024?',
  dateOrders: { dmy: '1 February', mdy: '2 January' },
  date: 'The file has sales with no date. Which day were they?',
  dailyNumbers: 'Invoice numbers begin again each day',
  faults: {
    creditSpent: (line: number) => `Line ${line} takes back more credit than the member has left.`,
    numberRepeats: (line: number) => `The invoice number on line ${line} is also on another day.`,
    afterToday: (line: number) =>
      `Line ${line} is dated after today. Check the date, and whether the day or the month comes first.`,
    invoiceTotal: (line: number) =>
      `Line ${line} has the total of the whole invoice, and not of the line. Set Line total to None.`,
  },
  retry: 'Try again',
  preview: 'Preview',
  figures: { items: 'Items', invoices: 'Invoices', lines: 'Lines', total: 'Total' },
  effect: 'Status',
  effects: {
    added: 'New',
    extended: 'Extended',
    replaced: 'Changed',
    unchanged: 'Already imported',
    erased: 'Erased, and left out',
  },
  counted: (effect: string, count: string) => `${effect}: ${count}`,
  line: 'Row',
  firstOnly: (shown: number, of: string) => `${shown} of ${of} are shown.`,
  newTiers: (names: string[]) =>
    `New tiers, with no discount until you set one: ${names.join(', ')}.`,
  unread: (headers: string[]) => `Columns not read: ${headers.join(', ')}.`,
  nothingNew: 'Everything in this file has already been imported.',
  differs: 'Some of this differs from what the books already have. It may be an older export.',
  replace: 'Follow the file, and post the difference',
  confirm: 'Import',
  done: 'Imported',
  see: { members: 'See the members', menu: 'See the items', sales: 'See the revenue' },
};

export type MovingInText = typeof words;
