import type { staff as api } from '@api';
import type { Tellings } from '../telling';

const roles: Record<api.Role, string> = {
  owner: 'owner',
  manager: 'manager',
  operator: 'operator',
  auditor: 'auditor',
  support: 'support',
  member: 'member',
  display: 'display',
  metrics: 'metrics',
  feed: 'feed',
  kiosk: 'kiosk',
};

export const staff = {
  roles,
  signIn: 'Sign in',
  signOut: 'Sign out',
  forgotPassword: 'Forgot your password?',
  terminal: 'Shared terminal',
  lock: (name: string) => `Lock (${name})`,
  lockedOffline: 'Locked. It can be unlocked once the server answers.',
  pinLength: '4 to 12 digits.',
  pinUnlocks: 'It unlocks a shared terminal.',
  pinSetFor: (email: string) => `${email} has a new PIN`,
  noAccount: 'No password? Ask the host for a sign-in link.',
  venue: 'Venue',
  share: 'Share',
  shareTitle: 'Share a read-only link',
  shareHint:
    'Anyone with the link can follow this live. They can change nothing and see nothing else.',
  makeLink: 'Make a link',
  link: 'Link',
  scanLink: 'QR code of the link',
  loopbackLink: 'This address works only on this computer. For phones, start Baize with --lan.',
  copyLink: 'Copy link',
  revokeLinks: 'Revoke all links',
  linksRevoked: 'The links no longer work',
  linkDead: 'This link no longer works. Ask the host for a new one.',
  readOnly: 'Live, read-only',
};

export const staffEvents: Tellings<'staff'> = {
  'staff.user_added': [
    'User added',
    (e, s) => `${s.name(e.user_id)} was added as ${roles[e.role]}`,
  ],
  'staff.user_changed': [
    'Access changed',
    (e, s) => `${s.name(e.user_id)} is now ${e.disabled ? 'disabled' : roles[e.role]}`,
  ],
  'staff.program_named': [
    'API token named',
    (e, s) => `API tokens named ${s.name(e.actor_id)} came into use`,
  ],
};
