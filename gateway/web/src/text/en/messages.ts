import type { outbox } from '@api';
import type { Say, Tellings } from '../telling';

const faults: Record<outbox.Fault, string> = {
  rejected: 'The provider refused it',
  busy: 'The provider was busy or down',
  unreachable: 'The provider could not be reached',
  expired: 'Its time ran out first',
  bad_number: 'The phone number is incomplete or not valid',
  device_gone: 'That phone no longer takes notifications',
  not_set_up: 'The server is not set up to send it',
  unanswered: 'The provider gave no answer',
  interrupted: 'The server stopped while sending it',
  restored: 'The books were restored, and the lost machine may have sent it',
  out_of_paper: 'The printer is out of paper',
  printer_stopped: 'The printer is open or jammed',
  not_a_printer: 'No printer answered',
  queue_full: 'The printer’s queue was full',
  insecure: 'The mail server has no encryption that can be trusted',
  bad_login: 'The mail server refused the username or password',
};

export const messages = {
  tab: 'Messages',
  title: 'Messages to players',
  language: 'Language of messages',
  sms: 'Send calls by SMS too',
  noAccount: 'This server has no Twilio account, so every SMS will fail.',
  callingCode: 'Country calling code',
  callingCodeHint: 'Such as +44. It completes phone numbers that were typed without one.',
  saved: 'Message settings saved',
  troubles: 'Messages that may not have arrived',
  failed: {
    sms: (name: string) => `The SMS to ${name} was not sent`,
    push: (name: string) => `The notification to ${name} was not sent`,
    email: (name: string) => `The email to ${name} was not sent`,
  },
  inDoubt: {
    sms: (name: string) => `The SMS to ${name} may not have been sent`,
    push: (name: string) => `The notification to ${name} may not have been sent`,
    email: (name: string) => `The email to ${name} may not have been sent`,
  },
  faults,
  earlier: (count: number) => `And ${count} earlier`,
  dismiss: 'Dismiss',
  dismissAll: 'Dismiss all',
  notify: {
    start: 'Notify me when the app is closed',
    stop: 'Stop notifying me',
    on: 'This phone is notified of your calls, even when the app is closed.',
    insecure:
      'This room cannot send notifications, because its address does not use HTTPS. Keep the app open.',
    unsupported:
      'This browser has no notifications. On an iPhone, add the app to the Home Screen and open it from there.',
    denied: 'Notifications are blocked for this site. Allow them in the browser’s settings.',
    refused: 'This browser would not turn notifications on. A private window never does.',
  },
};

const channels: Record<outbox.Channel, string> = {
  sms: 'An SMS',
  push: 'A notification',
  print: 'A print job',
  email: 'An email',
};

const message = (e: { channel: outbox.Channel; party_id: string }, s: Say) =>
  `${channels[e.channel]} for ${s.name(e.party_id)}`;

export const outboxEvents: Tellings<'outbox'> = {
  'outbox.message_settings_changed': [
    'Message settings changed',
    (e) => `Message settings were changed, with SMS ${e.sms ? 'on' : 'off'}`,
  ],
  'outbox.message_queued': ['Message queued', (e, s) => `${message(e, s)} was queued`],
  'outbox.message_attempted': ['Message being sent', (e, s) => `${message(e, s)} is being sent`],
  'outbox.message_sent': ['Message sent', (e, s) => `${message(e, s)} was sent`],
  'outbox.message_deferred': [
    'Message delayed',
    (e, s) =>
      `${message(e, s)} will be tried again at ${s.time(e.until)}. ${faults[e.setback.fault]}`,
  ],
  'outbox.message_failed': [
    'Message failed',
    (e, s) => `${message(e, s)} was not sent. ${faults[e.setback.fault]}`,
  ],
  'outbox.message_in_doubt': [
    'Message in doubt',
    (e, s) => `${message(e, s)} may not have been sent. ${faults[e.setback.fault]}`,
  ],
  'outbox.message_withdrawn': ['Message withdrawn', (e, s) => `${message(e, s)} was withdrawn`],
  'outbox.trouble_dismissed': [
    'Message notice dismissed',
    (e, s) => `The notice about a message for ${s.name(e.party_id)} was dismissed`,
  ],
  'outbox.email_set_up': ['Email set up', (e) => `Email was set up to go through ${e.host}`],
  'outbox.email_turned_off': ['Email turned off', () => 'Email was turned off'],
  'outbox.device_subscribed': [
    'Notifications turned on',
    (e, s) => `${s.name(e.player_id)} turned notifications on for a device`,
  ],
  'outbox.device_forgotten': [
    'Notifications turned off',
    (e, s) => `A device of ${s.name(e.player_id)} no longer gets notifications`,
  ],
};
