import type { MovingInText } from '../en/movingInScreens';

export const words: MovingInText = {
  what: 'Apa yang hendak dibawa dari sistem lama',
  kinds: { members: 'Ahli', menu: 'Menu', sales: 'Jualan' },
  about: {
    members:
      'Seorang ahli setiap baris. Hanya nama diperlukan. Kredit, mata dan setem awal dicatat sekali sahaja, walau berapa kali diimport.',
    menu: 'Satu item setiap baris, dengan nama dan harganya. Kiraan stok memulakan penjejakan stok item itu di sini.',
    sales:
      'Satu baris bagi setiap baris invois. Jualan muncul dalam laporan pada harinya sendiri, dan tidak menyentuh laci, stok atau nombor resit.',
  },
  choose: 'Pilih fail CSV atau .xlsx',
  orDrop: 'atau lepaskannya di sini. Tiada apa direkodkan sehingga anda mengesahkan.',
  tooLarge: 'Fail itu melebihi 4 MiB. Padam lajur yang tidak diperlukan, atau pecahkannya.',
  sheet: 'Helaian',
  columns: 'Lajur',
  noColumn: 'Tiada',
  fields: {
    members: {
      name: 'Nama',
      last_name: 'Nama keluarga',
      phone: 'Telefon',
      email: 'E-mel',
      card: 'Nombor kad',
      id: 'Nombor dalam sistem lama',
      tier: 'Tahap',
      credit: 'Kredit',
      points: 'Mata',
      stamps: 'Setem',
    },
    menu: { name: 'Nama', category: 'Kategori', price: 'Harga', tax: 'Kadar cukai', stock: 'Stok' },
    sales: {
      invoice: 'Invois',
      time: 'Masa',
      date: 'Tarikh',
      description: 'Keterangan',
      quantity: 'Kuantiti',
      unit_price: 'Harga seunit',
      line_total: 'Jumlah baris',
    },
  },
  chooseColumn: (fields) => `Pilih lajur yang mengandungi: ${fields.join(', ')}.`,
  choosePrice: 'Pilih lajur yang mengandungi harga seunit atau jumlah baris.',
  oneUnitEach: 'Kira setiap baris sebagai satu unit',
  dates: 'Fail tidak menjelaskannya: apakah 01/02/2024?',
  dateOrders: { dmy: '1 Februari', mdy: '2 Januari' },
  date: 'Fail ini ada jualan tanpa tarikh. Pada hari apakah jualan itu?',
  dailyNumbers: 'Nombor invois bermula semula setiap hari',
  faults: {
    creditSpent: (line) => `Baris ${line} menarik balik lebih banyak kredit daripada baki ahli.`,
    numberRepeats: (line) => `Nombor invois pada baris ${line} juga ada pada hari lain.`,
    afterToday: (line) =>
      `Baris ${line} bertarikh selepas hari ini. Semak tarikhnya, dan sama ada hari atau bulan didahulukan.`,
    invoiceTotal: (line) =>
      `Baris ${line} mengandungi jumlah seluruh invois, bukan jumlah baris. Tetapkan Jumlah baris kepada Tiada.`,
  },
  retry: 'Cuba lagi',
  preview: 'Pratonton',
  figures: { items: 'Item', invoices: 'Invois', lines: 'Baris', total: 'Jumlah' },
  effect: 'Status',
  effects: {
    added: 'Baharu',
    extended: 'Ditambah',
    replaced: 'Berubah',
    unchanged: 'Sudah diimport',
    erased: 'Dipadam, dan ditinggalkan',
  },
  counted: (effect, count) => `${effect}: ${count}`,
  line: 'No. baris',
  firstOnly: (shown, of) => `${shown} daripada ${of} ditunjukkan.`,
  newTiers: (names) =>
    `Tahap baharu, tanpa diskaun sehingga anda menetapkannya: ${names.join(', ')}.`,
  unread: (headers) => `Lajur yang tidak dibaca: ${headers.join(', ')}.`,
  nothingNew: 'Semua dalam fail ini sudah diimport.',
  differs:
    'Sebahagiannya berbeza daripada yang sudah ada dalam buku. Ia mungkin eksport yang lebih lama.',
  replace: 'Ikut fail, dan catat perbezaannya',
  confirm: 'Import',
  done: 'Telah diimport',
  see: { members: 'Lihat ahli', menu: 'Lihat item', sales: 'Lihat hasil' },
};
