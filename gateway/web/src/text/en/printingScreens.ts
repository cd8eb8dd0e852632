import type { outbox } from '@api';

/** Where there is more to say than for any other message. */
type Faults = Partial<Record<outbox.Fault, string>>;

const printerFaults: Faults = {
  unreachable: 'The printer cannot be reached. Check its power, its cable and its address.',
  not_a_printer:
    'Something at that address did not answer as a printer does. If it is one, turn off “It reports its status”.',
  unanswered: 'The printer did not say that it had finished.',
  not_set_up: 'Its printer has been removed.',
  expired: 'It waited for an hour.',
};

const mailFaults: Faults = {
  rejected: 'The mail server refused it.',
  unreachable: 'The mail server cannot be reached. Check its name, its port and the encryption.',
  not_set_up: 'Email is off, or the mail server’s password has not been saved.',
};

export const words = {
  printers: {
    about: 'Network printers for kitchen tickets, receipts and shift slips.',
    add: 'Add a printer',
    none: 'No printers yet. Receipts can still be printed from the browser.',
    change: 'Change',
    testPage: 'Test page',
    host: 'IP address',
    port: 'Port',
    hostHint:
      'A fixed address on your own network, such as 192.168.1.50. The printer’s self-test shows it.',
    taken: 'Another printer has that name, or that address and port.',
    takes: 'What it prints',
    receipts: 'Receipts and slips',
    otherCategories: 'Orders that no other printer takes',
    takesNothing: 'Nothing is sent to it',
    paper: 'Paper',
    width: (mm: number, columns: number) => `${mm} mm, ${columns} characters`,
    charset: 'Character set',
    charsets: {
      pc858: 'Western (PC858)',
      wpc1252: 'Western (Windows-1252)',
      pc437: 'Basic (PC437)',
      gbk: 'Simplified Chinese (GB18030)',
      big5: 'Traditional Chinese (Big5)',
    },
    language: 'Language of tickets and slips',
    confirms: 'It reports its status',
    confirmsHint:
      'Turn this off only if the printer never answers. Baize then cannot tell when its paper has run out.',
  },
  queue: {
    title: 'Print queue',
    stalled: 'Waiting for you',
    lookFirst:
      'Look at the printer first. What may have printed already is marked as a copy when it is printed again.',
    queued: 'Still to print',
    empty: 'Nothing is waiting to print.',
    again: 'Print again',
    elsewhere: 'Print elsewhere',
    printer: 'Printer',
    print: 'Print',
    tickets: {
      order: (n: string) => `Order ${n}`,
      change: (n: string) => `Change to order ${n}`,
      voided: (n: string) => `Void on order ${n}`,
      reprint: (n: string) => `Reprint of order ${n}`,
    },
  },
  states: {
    print: {
      queued: 'In the queue',
      underway: 'Printing',
      sent: 'Printed',
      failed: 'Not printed',
      in_doubt: 'May have printed',
      withdrawn: 'Dismissed',
    },
    email: {
      queued: 'Waiting to be sent',
      underway: 'Sending',
      sent: 'The mail server took it',
      failed: 'Not sent',
      in_doubt: 'May have been sent',
      withdrawn: 'Withdrawn',
    },
  },
  printerFaults: printerFaults,
  mailFaults: mailFaults,
  till: {
    printOn: (printer: string) => `Print on ${printer}`,
    sentTo: (printer: string) => `Sent to ${printer}`,
    email: 'Email',
    emailTitle: 'Email the receipt',
  },
  email: {
    about:
      'Receipts and password resets go out through your mail provider’s SMTP server. The owner sets it up, once for all venues.',
    server: 'Mail server',
    host: 'Server name',
    port: 'Port',
    security: 'Encryption',
    securities: {
      starttls: 'STARTTLS',
      tls: 'TLS',
      none: 'None',
    },
    exposed: 'Only a mail server on Baize’s own machine (localhost) may go without encryption.',
    username: 'Username',
    kept: 'Saved. Leave empty to keep it.',
    sender: 'Send from',
    saved: 'Email settings saved',
    turnOff: 'Turn email off',
    turnedOff: 'Email turned off',
    off: 'Email is off.',
    test: 'Test message',
    to: 'Send to',
    send: 'Send',
    links: (url: string) => `Links in messages lead to ${url}.`,
    localLinks: (url: string) =>
      `Links in messages lead to ${url}, which opens only on the server itself. Start Baize with --lan or --public-url.`,
  },
  reset: {
    title: 'Reset your password',
    about: 'Type the address that you sign in with.',
    ask: 'Email me a link',
    asked:
      'If that address has an account here, a link is on its way. It works once, within 30 minutes.',
    noEmail: 'This server sends no email. Ask the owner to set you a new password.',
    password: 'New password',
    passwordHint: 'At least 8 characters. You will be signed out on every device.',
    changed: 'Your password has been changed.',
    spent: 'That link has expired, or has been used. Ask for another.',
    signIn: 'Go to sign-in',
  },
};

export type PrintingText = typeof words;
