import type { OrganisationText } from '../en/organisation';

export const words: OrganisationText = {
  role: 'Peranan',
  onlyAt: 'Hanya di premis ini. Jika tiada yang ditanda, di semua premis.',
  roleHints: {
    owner: 'Boleh melakukan segalanya, di setiap premis.',
    manager: 'Menjaga kaunter, mengubah tetapan dan meluluskan pengecualian.',
    operator: 'Menjaga kaunter, lantai dan juruwang.',
    auditor: 'Membaca buku, tanpa mengubah apa-apa.',
    support: 'Membaca, menyemak dan membina semula buku.',
    metrics: 'Hanya membaca metrik pelayan.',
  },
  venues: {
    about:
      'Premis berkongsi pemain dan dompet. Setiap satu ada meja, juruwang dan nombor resit sendiri.',
    add: 'Buka premis',
    change: 'Ubah',
    goTo: 'Pergi ke sana',
    code: 'Kod, untuk nombor resitnya',
    zone: 'Zon waktu',
    dayStarts: 'Hari niaga bermula pada',
    dayHint: 'Pilih waktu ketika premis tutup. Hari yang sudah direkodkan tidak berubah.',
    startsAt: (time) => `hari bermula pada ${time}`,
  },
  staff: {
    about: 'Hanya pemilik boleh menambah kakitangan atau mengubah kebenaran mereka.',
    add: 'Tambah pengguna',
    email: 'E-mel',
    added: (email) => `${email} ditambah. Beri pautan log masuk atau kata laluan.`,
    change: 'Ubah peranan',
    link: 'Pautan log masuk',
    linkHint:
      'Pautan ini untuk log masuk sekali, dalam masa sehari. Jangan beri kepada orang lain.',
    password: 'Tetapkan kata laluan',
    pin: 'Tetapkan PIN',
    newPassword: 'Kata laluan baharu',
    passwordHint: (least) =>
      `Sekurang-kurangnya ${least} aksara. Mereka akan dilog keluar pada semua peranti.`,
    passwordSet: (email) => `${email} mempunyai kata laluan baharu`,
    disable: 'Nyahaktifkan',
    enable: 'Aktifkan',
    disabled: 'dinyahaktifkan',
    wasDisabled: (email) => `${email} dilog keluar dan dinyahaktifkan`,
  },
  access: {
    about:
      'Token dan peranti kakitangan yang boleh masuk sekarang. Pembatalan berkuat kuasa serta-merta.',
    add: 'Buat token',
    days: 'Hari sah (0 untuk selamanya)',
    shownOnce: 'Salin sekarang. Ia tidak akan dipaparkan lagi.',
    copy: 'Salin token',
    grants: {
      api_token: 'Token',
      session: 'Peranti yang log masuk',
      terminal: 'Terminal kongsi',
      sign_in_link: 'Pautan log masuk belum diguna',
    },
    none: 'Tiada',
    since: (time) => `sejak ${time}`,
    until: (time) => `hingga ${time}`,
    endless: 'tidak luput',
    revoke: 'Batalkan',
    revoked: (name) => `Dibatalkan: ${name}`,
  },
};
