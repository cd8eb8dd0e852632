import type { SetupText } from '../en/setupScreens';

export const words: SetupText = {
  wizard: {
    steps: {
      organisation: 'Organisasi',
      owner: 'Pemilik',
      kinds: 'Jenis tempat',
      venue: 'Premis',
      tables: 'Meja',
      rates: 'Kadar',
      review: 'Sedia untuk dibuka',
    },
    step: (n, name) => `Langkah ${n}: ${name}`,
    next: 'Seterusnya',
    finish: 'Buka buku',
    open: 'Pergi ke Baize',
    wrongLink:
      'Ini bukan pautan yang dipaparkan oleh pelayan. Buka pautan itu, termasuk semua selepas #.',
    intro: 'Setiap langkah disimpan, jadi anda boleh keluar dan kembali melalui pautan yang sama.',
    currency: 'Mata wang',
    currencyHint: 'Nama dan mata wang tidak boleh ditukar selepas buku dibuka.',
    ownerHint:
      'Anda akan log masuk dengan butiran ini. Pemilik boleh membuat segalanya dan menambah kakitangan lain.',
    passwordAgain: 'Ulang kata laluan',
    passwordHint: (least) => `Sekurang-kurangnya ${least} aksara.`,
    passwordKept: 'Biarkan kosong untuk mengekalkan yang telah diberi.',
    passwordsDiffer: 'Kedua-dua kata laluan tidak sama.',
    kindsHint: 'Tandakan semua yang berkenaan. Menu hanya memaparkan apa yang anda gunakan.',
    cueTablesHint: 'Meja kiu dinamakan mengikut jenis dan nombor. Nama boleh ditukar kemudian.',
    type: 'Jenis',
    count: 'Bilangan',
    usualType: 'Pool',
    addType: 'Tambah jenis meja',
    removeType: (type) => `Buang ${type}`,
    pokerTables: 'Meja poker',
    hourly: (type) => `${type}, sejam`,
    hourlyHint: 'Waktu puncak, tempoh ihsan dan pakej boleh ditambah dalam Tetapan.',
    rake: 'Rake, % daripada pot',
    cap: 'Had',
    rakeHint: 'Biarkan kosong jika tiada rake, atau untuk menetapkan caj masa dalam Tetapan.',
    anHour: (type, price) => `${type} ${price} sejam`,
    rakeOf: (share) => `Rake ${share}`,
    upTo: (cap) => `sehingga ${cap}`,
    reviewHint: 'Anda akan dilog masuk, dan pautan ini tidak lagi berfungsi.',
  },
  kinds: {
    question: 'Jenis tempat ini',
    about:
      'Menu dan tab hanya memaparkan apa yang digunakan, atau semuanya jika tiada yang ditanda. Tiada apa yang dipadam.',
    save: 'Kemas kini menu',
    saved: 'Menu telah dikemas kini',
    names: {
      home_game: 'Permainan di rumah',
      poker_room: 'Bilik poker',
      cue_hall: 'Dewan snuker',
    },
    hints: {
      home_game: 'Buy-in sesama rakan, penyelesaian dan papan kedudukan.',
      poker_room: 'Meja tunai, senarai menunggu, kaunter cip dan kejohanan.',
      cue_hall: 'Meja mengikut jam, tempahan, sewaan dan kaunter.',
    },
  },
  welcome: {
    title: 'Buku anda telah dibuka',
    about: 'Anda boleh bermula sekarang. Semua ini boleh dibuat pada bila-bila masa.',
    start: 'Mula',
    errands: {
      moveIn: ['Bawa data anda', 'Ahli, menu dan jualan lalu daripada sistem lama anda.'],
      menu: ['Sediakan menu', 'Apa yang dijual di kaunter, dan harganya.'],
      printers: ['Tambah pencetak anda', 'Untuk resit dan tiket dapur.'],
      billing: ['Tetapkan cukai', 'Cukai, pembundaran dan kandungan resit.'],
      ledgers: ['Bawa permainan lalu', 'Daripada lejar PokerNow.'],
      staff: [
        'Tambah kakitangan anda',
        'Setiap seorang dengan peranan, serta kata laluan, pautan atau PIN.',
      ],
    },
  },
  terminal: {
    about:
      'Kakitangan bergilir menggunakan peranti ini: ketik nama dan taip PIN. Kongsi hanya peranti yang kekal di premis.',
    usualName: 'Kaunter depan',
    share: 'Kongsi peranti ini',
    isShared:
      'Peranti ini dikongsi. Jika dihentikan, anda dilog keluar dan PIN tidak lagi berfungsi padanya.',
    stop: 'Henti berkongsi',
    tapName: 'Ketik nama anda.',
    nobody:
      'Belum ada sesiapa yang mempunyai PIN. Log masuk dengan kata laluan dan tetapkannya, atau minta pemilik.',
    unlock: 'Buka kunci',
    byPassword: 'Guna kata laluan',
    byPin: 'Guna PIN',
  },
};
