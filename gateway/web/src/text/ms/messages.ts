import type { outbox } from '@api';
import type { Text } from '../en';
import type { Say, Tellings } from '../telling';

const faults: Record<outbox.Fault, string> = {
  rejected: 'Penyedia menolaknya',
  busy: 'Penyedia sibuk atau tergendala',
  unreachable: 'Penyedia tidak dapat dihubungi',
  expired: 'Tempohnya tamat dahulu',
  bad_number: 'Nombor telefon tidak lengkap atau tidak sah',
  device_gone: 'Telefon itu tidak lagi menerima pemberitahuan',
  not_set_up: 'Pelayan belum disediakan untuk menghantarnya',
  unanswered: 'Penyedia tidak menjawab',
  interrupted: 'Pelayan terhenti semasa menghantarnya',
  restored: 'Buku akaun telah dipulihkan, dan mesin yang hilang mungkin telah menghantarnya',
  out_of_paper: 'Pencetak kehabisan kertas',
  printer_stopped: 'Pencetak terbuka atau tersekat',
  not_a_printer: 'Tiada pencetak menjawab',
  queue_full: 'Giliran pencetak penuh',
  insecure: 'Pelayan e-mel tiada penyulitan yang boleh dipercayai',
  bad_login: 'Pelayan e-mel menolak nama pengguna atau kata laluan',
};

export const messages: Text['messages'] = {
  tab: 'Mesej',
  title: 'Mesej kepada pemain',
  language: 'Bahasa mesej',
  sms: 'Hantar panggilan melalui SMS juga',
  noAccount: 'Pelayan ini tiada akaun Twilio, jadi semua SMS akan gagal.',
  callingCode: 'Kod panggilan negara',
  callingCodeHint: 'Contohnya +60. Ia melengkapkan nombor telefon yang ditaip tanpa kod.',
  saved: 'Tetapan mesej disimpan',
  troubles: 'Mesej yang mungkin tidak sampai',
  failed: {
    sms: (name) => `SMS kepada ${name} tidak dihantar`,
    push: (name) => `Pemberitahuan kepada ${name} tidak dihantar`,
    email: (name) => `E-mel kepada ${name} tidak dihantar`,
  },
  inDoubt: {
    sms: (name) => `SMS kepada ${name} mungkin tidak dihantar`,
    push: (name) => `Pemberitahuan kepada ${name} mungkin tidak dihantar`,
    email: (name) => `E-mel kepada ${name} mungkin tidak dihantar`,
  },
  faults,
  earlier: (count) => `Dan ${count} lagi sebelumnya`,
  dismiss: 'Abaikan',
  dismissAll: 'Abaikan semua',
  notify: {
    start: 'Beritahu saya apabila aplikasi ditutup',
    stop: 'Berhenti memberitahu saya',
    on: 'Telefon ini menerima pemberitahuan panggilan anda, walaupun aplikasi ditutup.',
    insecure:
      'Kelab ini tidak dapat menghantar pemberitahuan kerana alamatnya tidak menggunakan HTTPS. Biarkan aplikasi terbuka.',
    unsupported:
      'Pelayar ini tiada pemberitahuan. Pada iPhone, tambah aplikasi ke Skrin Utama dan buka dari situ.',
    denied: 'Pemberitahuan disekat untuk laman ini. Benarkannya dalam tetapan pelayar.',
    refused:
      'Pelayar ini tidak dapat menghidupkan pemberitahuan. Tetingkap peribadi memang tidak membenarkannya.',
  },
};

const channels: Record<outbox.Channel, string> = {
  sms: 'SMS',
  push: 'Pemberitahuan',
  print: 'Cetakan',
  email: 'E-mel',
};

const message = (e: { channel: outbox.Channel; party_id: string }, s: Say) =>
  `${channels[e.channel]} untuk ${s.name(e.party_id)}`;

export const outboxEvents: Tellings<'outbox'> = {
  'outbox.message_settings_changed': [
    'Tetapan mesej diubah',
    (e) => `Tetapan mesej diubah, dengan SMS ${e.sms ? 'dihidupkan' : 'dimatikan'}`,
  ],
  'outbox.message_queued': [
    'Mesej menunggu giliran',
    (e, s) => `${message(e, s)} menunggu giliran`,
  ],
  'outbox.message_attempted': [
    'Mesej sedang dihantar',
    (e, s) => `${message(e, s)} sedang dihantar`,
  ],
  'outbox.message_sent': ['Mesej dihantar', (e, s) => `${message(e, s)} telah dihantar`],
  'outbox.message_deferred': [
    'Mesej tertangguh',
    (e, s) =>
      `${message(e, s)} akan dicuba lagi pada ${s.time(e.until)}. ${faults[e.setback.fault]}`,
  ],
  'outbox.message_failed': [
    'Mesej gagal',
    (e, s) => `${message(e, s)} tidak dihantar. ${faults[e.setback.fault]}`,
  ],
  'outbox.message_in_doubt': [
    'Mesej tidak pasti',
    (e, s) => `${message(e, s)} mungkin tidak dihantar. ${faults[e.setback.fault]}`,
  ],
  'outbox.message_withdrawn': ['Mesej ditarik balik', (e, s) => `${message(e, s)} ditarik balik`],
  'outbox.trouble_dismissed': [
    'Notis mesej diabaikan',
    (e, s) => `Notis tentang mesej untuk ${s.name(e.party_id)} diabaikan`,
  ],
  'outbox.email_set_up': ['E-mel disediakan', (e) => `E-mel disediakan melalui ${e.host}`],
  'outbox.email_turned_off': ['E-mel dimatikan', () => 'E-mel telah dimatikan'],
  'outbox.device_subscribed': [
    'Pemberitahuan dihidupkan',
    (e, s) => `${s.name(e.player_id)} menghidupkan pemberitahuan pada satu peranti`,
  ],
  'outbox.device_forgotten': [
    'Pemberitahuan dimatikan',
    (e, s) => `Satu peranti ${s.name(e.player_id)} tidak lagi menerima pemberitahuan`,
  ],
};
