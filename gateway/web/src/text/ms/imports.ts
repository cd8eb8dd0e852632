import type { Text } from '../en';

export const imports: Text['imports'] = {
  title: 'Import',
  intro: 'Jadikan lejar PokerNow satu permainan. Anda melihat hasilnya sebelum apa-apa direkodkan.',
  choose: 'Pilih fail lejar',
  orDrop: 'atau lepaskannya di mana-mana pada halaman ini',
  chooseAnother: 'Pilih fail lain',
  dropNow: 'Lepaskan lejar untuk mengimportnya',
  unit: 'Fail ini tidak menyatakan unit. Berdasarkan amaun pertamanya, apakah unitnya?',
  units: { cents: 'Sen', whole: 'Unit penuh' },
  trust: 'Pada baris tersebut, ikut',
  trusts: { net: 'Lajur net', columns: 'Lajur lain' },
  replace: 'Terima perubahan dan rekod selisihnya',
  preview: 'Pratonton',
  gameName: 'Nama permainan',
  newPlayers: (n) => `Ada ${n} pemain baharu.`,
  inOtherGames: (lines) =>
    `Permainan import lain juga mengandungi ${lines}. Ia akan dikira dua kali.`,
  effects: {
    created: (_name, night) => `Ini permainan baharu, pada ${night}.`,
    updated: (name, night) => `Ini mengemas kini ${name} (${night}).`,
    unchanged: (name, night) => `Ini sudah direkodkan sebagai ${name} (${night}).`,
  },
  confirm: {
    created: 'Import permainan',
    updated: 'Kemas kini permainan',
    unchanged: 'Buka permainan',
  },
  done: {
    created: 'Permainan diimport',
    updated: 'Permainan dikemas kini',
    unchanged: 'Tiada yang perlu diubah',
  },
};
