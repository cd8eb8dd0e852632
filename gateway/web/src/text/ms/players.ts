import { isForGood } from '../../format/time';
import type { Text } from '../en';
import type { Tellings } from '../telling';
import { approved } from './tillPhrases';

export const players: Text['players'] = {
  title: 'Pemain',
  player: 'Pemain',
  search: 'Cari',
  typeName: 'Nama atau telefon, atau imbas kad',
  none: 'Belum ada pemain. Mereka muncul di sini apabila menyertai permainan.',
  noMatch: 'Tiada sesiapa dengan nama, telefon atau kad itu.',
  newPlayer: 'Pemain baharu',
  addNew: (name) => `Pemain baharu: ${name}`,
  details: 'Butiran',
  edit: 'Sunting butiran',
  registered: 'Didaftarkan',
  outsideIds: 'ID luar',
  noOutsideIds: 'Tiada. Import mengenali semula pemain melalui ID ini.',
  linkId: 'Pautkan ID luar',
  unlinked: (system) => `ID di ${system} dinyahpaut`,
  duplicates: 'Rekod pendua',
  pickDuplicate: 'Gabungkan rekod pendua ke dalam pemain ini',
  merge: 'Gabung',
  mergeTitle: (duplicate, name) => `Gabungkan ${duplicate} ke dalam ${name}`,
  mergeWarning: (name) =>
    `Keputusan dan ID luarnya dipindahkan kepada ${name}. Ini tidak boleh dibuat asal.`,
  merged: (duplicate, name) => `${duplicate} digabungkan ke dalam ${name}`,
  cash: {
    title: 'Permainan tunai',
    none: 'Belum ada sesi yang selesai di bilik poker.',
    everySession: 'Semua sesi',
    sessions: 'Sesi',
    played: 'Masa bermain',
    net: 'Bersih',
    buyIns: 'Buy-in',
    cashOuts: 'Cash-out',
    averageSession: 'Purata sesi',
    playsMost: 'Paling kerap bermain',
    netNote: 'Jumlah bersih tidak termasuk sesi tanpa cash-out.',
  },
  preferences: { title: 'Suka bermain', edit: 'Sunting pilihan', games: 'Permainan' },
  app: {
    title: 'Aplikasi pemain',
    hint: 'Pada telefon sendiri, pemain boleh menyertai senarai, menjawab panggilan dan melihat sesinya.',
    link: 'Pautan log masuk',
    linkFor: (name) => `Pautan log masuk untuk ${name}`,
    linkHint: 'Untuk satu telefon, sah selama sehari. Pautan terdahulu tidak lagi berfungsi.',
    signOut: 'Log keluar di semua peranti',
    signedOut: (name) => `${name} dilog keluar pada semua telefon`,
  },
  nickname: 'Nama panggilan',
  privacy: {
    title: 'Data peribadi',
    hint: 'Eksport mengandungi semua yang direkodkan tentangnya. Tahanan undang-undang menghalangnya daripada dipadamkan.',
    export: 'Eksport datanya',
    hold: 'Tahanan undang-undang',
    holdHint:
      'Datanya tidak boleh dipadamkan sehingga pengurus menarik tahanan ini. Dia masih boleh bermain.',
    place: 'Kenakan tahanan',
    lift: 'Tarik tahanan',
    held: (reason: string) => `Di bawah tahanan undang-undang: ${reason}`,
    placed: 'Tahanan telah dikenakan',
    lifted: 'Tahanan telah ditarik',
    erase: 'Padamkan',
    eraseTitle: (name: string) => `Padamkan ${name}`,
    warning:
      'Nama dan butirannya hilang daripada setiap skrin, termasuk yang lalu. Amaun kekal dalam buku akaun, tanpa nama. Tiada sesiapa boleh membuat asal, walaupun pemilik.',
    reach:
      'Eksport terdahulu, resit bercetak dan sandaran yang disalin ke tempat lain tidak terjejas.',
    reason: 'Sebab (ia disimpan, jadi jangan sebut namanya)',
    forfeit: 'Luputkan sebarang kredit bonus, mata, setem dan token',
    confirm: 'Saya faham ini tidak boleh dibuat asal',
    eraseForGood: 'Padamkan selamanya',
    erasedName: 'Pemain yang dipadamkan',
    erased: 'Nama dan butiran pemain ini telah dipadamkan.',
  },
  restrictions: {
    title: 'Sekatan',
    hint: 'Larangan ialah keputusan kelab dan boleh ditarik balik. Pengecualian diri ialah keputusan pemain dan tidak boleh.',
  },
  bars: {
    bar: 'Larang',
    title: (name) => `Larang ${name}`,
    lift: 'Tarik balik larangan',
    because: (reason) => `Dilarang: ${reason}`,
    notEnforced:
      'Premis ini tidak menguatkuasakan larangan, jadi pemain yang dilarang masih boleh duduk dan menyertai senarai di sini. Itu peraturan kelab dalam Tetapan.',
    barred: (name) => `${name} dilarang masuk`,
    lifted: (name) => `${name} tidak lagi dilarang`,
  },
  exclusion: {
    record: 'Pengecualian diri',
    extend: 'Lanjutkan pengecualian diri',
    title: (name) => `Pengecualian diri ${name}`,
    warning:
      'Ini menghalangnya daripada bermain di semua premis. Tiada sesiapa, termasuk pemilik, boleh memendekkan, mengetepikan atau membatalkannya.',
    term: 'Berapa lama',
    terms: {
      sixMonths: '6 bulan',
      oneYear: '1 tahun',
      fiveYears: '5 tahun',
      date: 'Hingga satu tarikh',
      forGood: 'Selama-lamanya',
    },
    lastDay: 'Hari terakhir',
    confirm: (name) => `${name} meminta ini, dan tahu bahawa ia tidak boleh dibatalkan`,
    excludeUntil: (end) => `Kecualikan hingga ${end}`,
    excludeForGood: 'Kecualikan selama-lamanya',
    recorded: (name) => `Pengecualian diri ${name} direkodkan`,
    until: (end) => `Mengecualikan diri hingga ${end}`,
    forGood: 'Mengecualikan diri selama-lamanya',
  },
};

export const playerEvents: Tellings<'players'> = {
  'players.player_registered': [
    'Pemain didaftarkan',
    (e, s) => `${s.name(e.player_id)} didaftarkan`,
  ],
  'players.player_changed': [
    'Butiran pemain diubah',
    (e, s) => `Butiran ${s.name(e.player_id)} diubah`,
  ],
  'players.external_id_linked': [
    'ID luar dipautkan',
    (e, s) => `${s.name(e.player_id)} dipautkan kepada ID di ${e.system}`,
  ],
  'players.external_id_unlinked': [
    'ID luar dinyahpaut',
    (e, s) => `${s.name(e.player_id)} dinyahpaut daripada ID di ${e.system}`,
  ],
  'players.players_merged': [
    'Pemain digabungkan',
    (e, s) => `Rekod pendua ${e.duplicate_name} digabungkan ke dalam ${s.name(e.player_id)}`,
  ],
  'players.player_barred': [
    'Pemain dilarang',
    (e, s) => `${s.name(e.player_id)} dilarang masuk: ${e.reason}${approved(e, s)}`,
  ],
  'players.bar_lifted': [
    'Larangan ditarik balik',
    (e, s) => `${s.name(e.player_id)} tidak lagi dilarang${approved(e, s)}`,
  ],
  'players.player_excluded': [
    'Pengecualian diri',
    (e, s) =>
      isForGood(e.until)
        ? `${s.name(e.player_id)} mengecualikan diri selama-lamanya`
        : `${s.name(e.player_id)} mengecualikan diri hingga ${s.moment(e.until)}`,
  ],
  'players.tier_set': [
    'Tahap ditetapkan',
    (e, s) =>
      e.tier_id
        ? `${s.name(e.player_id)} diberi tahap ${s.name(e.tier_id)}${e.until ? ` hingga ${s.moment(e.until)}` : ''}`
        : `${s.name(e.player_id)} tidak lagi mempunyai tahap`,
  ],
  'players.card_issued': [
    'Kad dikeluarkan',
    (e, s) => `${s.name(e.player_id)} diberi ${e.card.is_qr ? 'kod QR' : 'kad'}`,
  ],
  'players.card_revoked': [
    'Kad dibatalkan',
    (e, s) => `Satu kad ${s.name(e.player_id)} dibatalkan`,
  ],
  'players.legal_hold_placed': [
    'Tahanan undang-undang dikenakan',
    (e, s) => `Rekod ${s.name(e.player_id)} diletakkan di bawah tahanan undang-undang: ${e.reason}`,
  ],
  'players.legal_hold_lifted': [
    'Tahanan undang-undang ditarik',
    (e, s) => `Rekod ${s.name(e.player_id)} tidak lagi di bawah tahanan undang-undang`,
  ],
  'players.player_erased': [
    'Pemain dipadamkan',
    (e) => `Data seorang pemain dipadamkan: ${e.reason}`,
  ],
};
