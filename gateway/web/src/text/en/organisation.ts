// Fetched with the screens that use it, so `index.ts` leaves it out.

export const words = {
  role: 'Role',
  onlyAt: 'Only at these venues. With none ticked, at all of them.',
  roleHints: {
    owner: 'Can do everything, at every venue.',
    manager: 'Works the desk, changes settings and approves exceptions.',
    operator: 'Works the desk, the floor and the till.',
    auditor: 'Reads the books, and changes nothing.',
    support: 'Reads the books, and checks and rebuilds them.',
    metrics: 'Reads only the server’s metrics.',
  },
  venues: {
    about: 'Venues share players and wallets. Each has its own tables, till and receipt numbers.',
    add: 'Open a venue',
    change: 'Change',
    goTo: 'Go there',
    code: 'Code, for its receipt numbers',
    zone: 'Time zone',
    dayStarts: 'The business day starts at',
    dayHint: 'Choose a time when the venue is shut. Days already recorded stay as they are.',
    startsAt: (time: string) => `the day starts at ${time}`,
  },
  staff: {
    about: 'Only an owner adds staff, or changes what they may do.',
    add: 'Add a user',
    email: 'Email',
    added: (email: string) => `Added ${email}. Give them a sign-in link or a password.`,
    change: 'Change role',
    link: 'Sign-in link',
    linkHint: 'The link signs them in once, within a day. Give it to nobody else.',
    password: 'Set password',
    newPassword: 'New password',
    passwordHint: (least: number) =>
      `At least ${least} characters. It signs them out on every device.`,
    passwordSet: (email: string) => `${email} has a new password`,
    disable: 'Disable',
    enable: 'Enable',
    disabled: 'disabled',
    wasDisabled: (email: string) => `${email} was signed out and disabled`,
  },
  access: {
    about: 'The tokens and the staff’s devices that can get in now. Revoking works at once.',
    add: 'Make a token',
    days: 'Days that it lasts (0 is for ever)',
    shownOnce: 'Copy it now. It is not shown again.',
    copy: 'Copy token',
    grants: {
      api_token: 'Tokens',
      session: 'Signed-in devices',
      sign_in_link: 'Unused sign-in links',
    },
    none: 'None',
    since: (time: string) => `since ${time}`,
    until: (time: string) => `until ${time}`,
    endless: 'never expires',
    revoke: 'Revoke',
    revoked: (name: string) => `Revoked: ${name}`,
  },
};

export type OrganisationText = typeof words;
