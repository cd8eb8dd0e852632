import type { Text } from '../en';

export const room: Text['settings']['room'] = {
  title: 'Bilik',
  on: 'Hidup',
  off: 'Mati',
  groups: {
    lists: 'Senarai menunggu',
    houseRules: 'Peraturan kelab',
    tables: 'Meja dan paparan',
    money: 'Wang',
  },
  managements: {
    suggest: 'Cadangkan',
    automatic: 'Secara automatik',
    off: 'Serahkan kepada kakitangan',
  },
  units: {
    minutes: { label: 'Minit', words: (n) => `${n} min` },
    minutesOrOff: {
      label: 'Minit (0 untuk matikan)',
      words: (n) => (n === 0 ? 'Mati' : `${n} min`),
    },
    seconds: { label: 'Saat', words: (n) => `${n} saat` },
    players: { label: 'Pemain', words: (n) => `${n} pemain` },
  },
  settings: {
    auto_call: [
      'Panggil pemain secara automatik',
      'Kerusi kosong memanggil pemain seterusnya dalam senarainya.',
    ],
    call_minutes: [
      'Masa untuk menjawab panggilan',
      'Selepas itu, kerusi diberikan kepada pemain seterusnya.',
    ],
    reserve_minutes: [
      'Masa untuk tiba',
      'Berapa lama kerusi disimpan selepas pemain menjawab bahawa dia datang.',
    ],
    call_seated_in_turn: [
      'Panggil pemain yang duduk ikut giliran',
      'Jika dimatikan, pemain di permainan lain dipanggil hanya jika tiada orang lain mahukan kerusi itu.',
    ],
    seat_changes_first: [
      'Dahulukan tukar kerusi',
      'Tawarkan kerusi kosong kepada yang meminta pindah, sebelum senarai menunggu.',
    ],
    return_minutes: [
      'Bawa semula cip',
      'Sesiapa yang kembali dalam tempoh ini mesti membawa semula jumlah yang dibawanya keluar. Pengurus boleh mengetepikannya.',
    ],
    away_minutes: [
      'Had masa keluar',
      'Kerusi yang ditinggalkan selama ini akan ditandakan. Pengurus boleh membenarkannya.',
    ],
    enforce_bars: [
      'Halang pemain yang dilarang',
      'Mereka tidak boleh duduk atau menyertai senarai, kecuali diketepikan oleh pengurus. Pengecualian diri sentiasa dikuatkuasakan.',
    ],
    table_management: [
      'Buka dan bubarkan meja',
      'Apa yang berlaku apabila senarai menjadi panjang atau meja kurang pemain.',
    ],
    open_at_depth: [
      'Senarai dikira panjang pada',
      'Dengan bilangan ini menunggu, meja lain patut dibuka.',
    ],
    short_handed: [
      'Meja dikira kurang pemain pada',
      'Dengan bilangan ini atau kurang, meja boleh dibubarkan.',
    ],
    cycle_seconds: [
      'Masa bagi setiap pandangan',
      'Pada paparan yang menunjukkan semua pandangan bergilir-gilir.',
    ],
    track_money: [
      'Rekod buy-in dan cash-out',
      'Jika dimatikan, sesi hanya merekodkan siapa duduk di mana, dan berapa lama.',
    ],
    default_rake_id: ['Rake biasa', 'Untuk meja yang dibuka tanpa memilih rake.'],
    time_grace_minutes: [
      'Tempoh ihsan selepas caj masa',
      'Pemain yang beredar dalam tempoh ini selepas dicaj mendapatnya semula, kecuali caj pertama.',
    ],
    cash_threshold: [
      'Ambang tunai besar',
      'Sesiapa yang melebihinya dalam satu hari perniagaan dimasukkan dalam laporan.',
    ],
  },
};
