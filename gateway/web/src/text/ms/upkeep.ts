export const upkeep = {
  title: 'Status',
  warnings: {
    no_backup_place: {
      brief: 'Tiada sandaran',
      full: 'Buku akaun ini tidak disandarkan. Jika mesin ini hilang, ia turut hilang. Pemilik boleh menetapkan tempat sandaran.',
    },
    backup_failed: {
      brief: 'Sandaran gagal',
      full: 'Sandaran terakhir gagal. Cakeranya mungkin penuh atau tercabut.',
    },
    backup_overdue: {
      brief: 'Sandaran tertunggak',
      full: 'Sandaran terakhir yang berjaya sudah lebih dua hari.',
    },
    verify_failed: {
      brief: 'Pengesahan gagal',
      full: 'Pengesahan terakhir menemui ralat. Beritahu pemilik atau sokongan hari ini.',
    },
    checkpoints_not_sent: {
      brief: 'Titik semak gagal',
      full: 'Titik semak hari yang ditutup tidak dapat dihantar ke folder atau webhooknya.',
    },
    disk_low: {
      brief: 'Cakera hampir penuh',
      full: 'Cakera pelayan hampir penuh. Apabila penuh, tiada apa-apa boleh direkodkan.',
    },
    disk_full: {
      brief: 'Cakera penuh',
      full: 'Cakera pelayan penuh. Semuanya boleh dibaca, tetapi tiada apa-apa boleh direkodkan sehingga ada ruang.',
    },
    clock_held: {
      brief: 'Semak jam',
      full: 'Jam pelayan telah melompat. Buku akaun berjalan terus dari masa asalnya, sehingga jam dibetulkan atau pengurus menetapkan masa.',
    },
    not_syncing: {
      brief: 'Tidak disegerakkan',
      full: 'Ibu pejabat tidak menerima buku akaun ini. Urusan diteruskan, tetapi dompet premis lain mungkin tidak berfungsi.',
    },
    wallets_frozen: {
      brief: 'Dompet dibekukan',
      full: 'Dompet dibekukan selepas pemulihan, sehingga pengurus menyemaknya.',
    },
  },
  open: 'Buka halaman status',
  allWell: 'Tiada yang memerlukan perhatian.',
  position: 'Peristiwa direkodkan',
  median: 'Komit biasa',
  slowest: '99% komit',
  free: 'Ruang cakera kosong',
  server: 'Pelayan',
  version: 'Versi',
  origin: 'Asalan',
  disk: 'Saiz cakera',
  log: 'Saiz log',
  lastClose: 'Hari terakhir ditutup',
  pending: 'Mesej menunggu',
  troubled: 'Gagal atau diragui',
  never: 'Belum pernah dilakukan.',
  done: (at: string, position: number) => `Terakhir berjaya ${at}, hingga peristiwa ${position}.`,
  failed: (at: string) => `Gagal ${at}.`,
  stopped: 'Ia menemui ralat, atau tidak dapat diselesaikan.',
  backup: {
    title: 'Sandaran',
    nightly: (folder: string) => `Setiap malam, ke ${folder}`,
    run: 'Sandarkan sekarang',
    passed: (n: number, size: string, kept: number) =>
      `Sandaran ${n} telah ditulis dan disemak. Baharu: ${size}. Sandaran disimpan: ${kept}.`,
  },
  verify: {
    title: 'Pengesahan',
    hint: 'Membaca setiap peristiwa dan menyemak cincangannya. Dengan titik semak yang disimpan di tempat lain, ia juga menyemak bahawa sejarah tidak ditulis semula.',
    run: 'Sahkan sekarang',
    against: 'Sahkan dengan titik semak',
    passed: 'Setiap peristiwa sepadan dengan cincangannya.',
    extends: 'Setiap peristiwa sepadan dengan cincangannya, dan log menyambung titik semak itu.',
  },
  rebuild: {
    title: 'Bina semula',
    hint: 'Mengira semula baris setiap skrin daripada peristiwa, di sisi yang sedang digunakan, kemudian menukarnya. Operasi diteruskan, dan tiada peristiwa berubah.',
    compare: 'Lihat apa yang akan berubah',
    run: 'Bina semula sekarang',
    same: 'Bina semula tidak akan mengubah apa-apa.',
    passed: 'Baris telah dibina semula, dan sedang digunakan.',
  },
  checkpoints: {
    title: 'Penghantaran titik semak',
    off: 'Titik semak tidak dihantar ke mana-mana. Ia melindungi buku akaun hanya selepas keluar dari premis.',
    on: 'Titik semak setiap hari dihantar apabila hari ditutup.',
  },
  clock: {
    title: 'Jam',
    books: 'Masa buku akaun',
    machine: 'Masa pelayan',
    hint: 'Jika buku akaun betul, cukup dengan membetulkan jam pelayan. Memajukan buku akaun mengenakan caj selang itu pada meja yang berjalan, dan meluputkan apa yang tamat dalamnya.',
    confirm: 'Pelayan betul',
    other: 'Tetapkan masa lain',
    time: 'Masa sekarang',
    saved: 'Masa telah ditetapkan',
  },
  places: {
    title: 'Tetapkan tempat',
    backupFolder: 'Folder sandaran',
    backupHint:
      'Laluan penuh pada pelayan, sebaiknya pada cakera lain. Sandaran mengandungi setiap kunci dan nama, jadi lindunginya seperti pelayan.',
    keep: 'Bilangan sandaran disimpan',
    checkpointFolder: 'Folder titik semak',
    webhook: 'Webhook titik semak',
    checkpointHint:
      'Titik semak tidak mengandungi nama atau amaun. Kosongkan sesuatu tempat untuk berhenti menggunakannya.',
    saved: 'Tempat telah disimpan',
  },
};
