import type { Text } from '../en';
import type { Tellings } from '../telling';
import { refusals } from './refusals';

export const audit: Text['audit'] = {
  timeline: 'Garis masa',
  history: 'Sejarah',
  events: 'Peristiwa',
  noEvents: 'Tiada peristiwa yang sepadan.',
  filters: 'Penapis',
  kind: 'Jenis',
  anyKind: 'Semua',
  day: 'Hari perniagaan',
  from: 'Dari',
  to: 'Hingga',
  about: (thing) => `Tentang ${thing}`,
  postedTo: (account) => `Dicatat ke ${account}`,
  by: (actor) => `Oleh ${actor}`,
  recorded: (position, at) => `Peristiwa ${position}, direkodkan ${at}`,
  balances: 'Baki',
  noAccounts: 'Belum ada pergerakan wang.',
  account: 'Akaun',
  debit: 'Debit',
  credit: 'Kredit',
  inChips: (amount) => `${amount} dalam cip`,
  why: 'Mengapa begini?',
  who: 'Siapa',
  when: 'Bila',
  where: 'Dari',
  since: (position) => `Dari peristiwa ${position}`,
  oneThing: 'Tentang satu perkara',
  oneVenue: 'Satu premis',
  net: 'Jumlah peristiwa ini',
  netSoFar: 'Jumlah peristiwa yang dipaparkan setakat ini',
  marks: {
    refund: 'Bayaran balik',
    void: 'Pembatalan',
    comp: 'Percuma',
    override: 'Pengetepian',
    correction: 'Pembetulan',
    refusal: 'Penolakan',
  },
  marked: {
    refund: 'Bayaran balik',
    void: 'Pembatalan',
    comp: 'Percuma',
    override: 'Pengetepian',
    correction: 'Pembetulan',
    refusal: 'Penolakan',
  },
  leads: {
    title: 'Apa yang mungkin menjelaskan perbezaan',
    sameAmount: 'Amaun sama dengan perbezaan',
    none: 'Tiada bayaran balik, pembatalan, pemberian percuma atau pembetulan sejak kiraan sebelumnya.',
    cutShort: 'Hanya 100 terkini bagi setiap jenis disenaraikan.',
  },
  exceptions: {
    title: 'Pengecualian',
    heading: 'Pengecualian mengikut kakitangan',
    none: 'Tiada apa yang luar biasa direkodkan pada hari-hari ini.',
    approved: (n) => `${n} diluluskan dengan PIN`,
  },
  log: {
    title: 'Log audit',
    none: 'Tiada catatan yang sepadan.',
    person: 'Orang',
    anyone: 'Sesiapa',
    thisThing: 'perkara yang sama',
    outcome: 'Hasil',
    outcomes: {
      done: 'Selesai',
      refused: 'Ditolak',
      failed: 'Gagal',
    },
    kinds: {
      sign_in: 'Log masuk',
      sign_out: 'Log keluar',
      approval: 'Kelulusan dengan PIN',
      access: 'Perubahan akses',
      command: 'Arahan',
      read: 'Bacaan',
      export: 'Eksport',
      tool: 'Larian alat',
      upkeep: 'Penyelenggaraan',
    },
  },
};

export const coreEvents: Tellings<'core'> = {
  'core.command_refused': [
    'Permintaan ditolak',
    (e) => `Satu permintaan ditolak: ${refusals[e.code]}`,
  ],
  'core.nothing_changed': [
    'Permintaan tanpa kesan',
    () => 'Satu permintaan tidak mengubah apa-apa',
  ],
  'core.batch_committed': ['Kelompok', (e) => `Sekelompok ${e.replies.length} arahan direkodkan`],
  'core.deadline_passed': [
    'Had masa tamat',
    (e, s) => `Had masa untuk ${s.name(e.subject)} telah tamat`,
  ],
  'core.action_undone': [
    'Tindakan dibuat asal',
    (e) => `Tindakan yang bermula dengan peristiwa ${e.action} dibuat asal`,
  ],
  'core.key_destroyed': ['Kunci dimusnahkan', () => 'Kunci seseorang telah dimusnahkan'],
};

export const organisationEvents: Tellings<'organisation' | 'timekeeping'> = {
  'organisation.founded': [
    'Buku akaun dibuka',
    (e) => `${e.name} membuka buku akaunnya dalam ${e.currency}`,
  ],
  'organisation.venue_opened': [
    'Premis disediakan',
    (e) => `Premis ${e.name} (${e.code}) disediakan dalam zon ${e.zone}`,
  ],
  'organisation.venue_changed': ['Premis diubah', (e) => `Tetapan premis ${e.name} diubah`],
  'organisation.venue_recoded': ['Kod premis diubah', (e) => `Kod premis menjadi ${e.code}`],
  'organisation.forked': [
    'Buku akaun dipulihkan',
    (e) =>
      `Buku akaun diteruskan daripada salinan yang berakhir pada peristiwa ${e.position}, dengan siri resit ${e.series}`,
  ],
  'timekeeping.clock_set': [
    'Jam ditetapkan',
    (e, say) => `Jam ditetapkan daripada ${say.moment(e.was)} kepada ${say.moment(e.time)}`,
  ],
};
