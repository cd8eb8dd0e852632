import type { Text } from '../en';
import type { Tellings } from '../telling';

export const staff: Text['staff'] = {
  roles: {
    owner: 'pemilik',
    manager: 'pengurus',
    operator: 'operator',
    auditor: 'juruaudit',
    support: 'sokongan',
    member: 'ahli',
    display: 'paparan',
    metrics: 'metrik',
    feed: 'suapan',
    kiosk: 'kios',
  },
  signIn: 'Log masuk',
  signOut: 'Log keluar',
  forgotPassword: 'Lupa kata laluan?',
  terminal: 'Terminal kongsi',
  lock: (name) => `Kunci (${name})`,
  lockedOffline: 'Dikunci. Ia boleh dibuka apabila pelayan menjawab.',
  pinLength: '4 hingga 12 digit.',
  pinUnlocks: 'Ia membuka kunci terminal kongsi.',
  pinSetFor: (email) => `${email} mempunyai PIN baharu`,
  noAccount: 'Tiada kata laluan? Minta pautan log masuk daripada tuan rumah.',
  venue: 'Premis',
  share: 'Kongsi',
  shareTitle: 'Kongsi pautan baca sahaja',
  shareHint:
    'Sesiapa yang ada pautan ini boleh mengikutinya secara langsung. Mereka tidak boleh mengubah apa-apa atau melihat yang lain.',
  makeLink: 'Cipta pautan',
  link: 'Pautan',
  scanLink: 'Kod QR pautan',
  loopbackLink:
    'Alamat ini hanya berfungsi pada komputer ini. Untuk telefon, mulakan Baize dengan --lan.',
  copyLink: 'Salin pautan',
  revokeLinks: 'Batalkan semua pautan',
  linksRevoked: 'Pautan tidak lagi berfungsi',
  linkDead: 'Pautan ini tidak lagi berfungsi. Minta yang baharu daripada tuan rumah.',
  readOnly: 'Langsung, baca sahaja',
};

export const staffEvents: Tellings<'staff'> = {
  'staff.user_added': [
    'Pengguna ditambah',
    (e, s) => `${s.name(e.user_id)} ditambah sebagai ${staff.roles[e.role]}`,
  ],
  'staff.user_changed': [
    'Akses diubah',
    (e, s) => `${s.name(e.user_id)} kini ${e.disabled ? 'dinyahaktifkan' : staff.roles[e.role]}`,
  ],
  'staff.program_named': [
    'Token API dinamakan',
    (e, s) => `Token API bernama ${s.name(e.actor_id)} mula digunakan`,
  ],
};
