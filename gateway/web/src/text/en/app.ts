import { count } from '../plural';

export const app = {
  app: {
    menu: 'Main menu',
    settings: 'Settings',
    language: 'Language',
    theme: 'Theme',
    themes: { dark: 'Baize', light: 'Light' },
    offline: 'No connection. Trying again…',
    waiting: (n: number) => `${count(n, 'change', 'changes')} waiting to be sent.`,
    resent: 'The change that was waiting is recorded',
    noSuchPage: 'There is no page at this address.',
  },
  common: {
    back: 'Back',
    close: 'Close',
    save: 'Save',
    remove: 'Remove',
    void: 'Void',
    undo: 'Undo',
    undone: 'Undone',
    more: 'Show more',
    loading: 'Loading',
    unknown: '(unknown)',
    copied: 'Copied',
    copyByHand: 'This browser would not copy. Copy the text from here.',
    amountHint: (example: string) => `Type an amount, such as ${example}`,
  },
  /** By their names in the API, so that a refusal can point at one. */
  fields: {
    amount: 'Amount',
    chips: 'Chips counted',
    email: 'Email',
    external_id: 'Their id',
    name: 'Name',
    password: 'Password',
    phone: 'Phone',
    system: 'System',
  },
  failure: {
    unanswered: 'The server did not answer.',
    unexpected: 'Something went wrong on this page. Reload it.',
    lines: (lines: number[]) => `${lines.length === 1 ? 'line' : 'lines'} ${lines.join(', ')}`,
    column: (column: string) => `column “${column}”`,
  },
};
