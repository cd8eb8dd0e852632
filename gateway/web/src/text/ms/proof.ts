export const proof = {
  title: 'Bukti resit',
  dead: 'Pautan ini tidak membuka sebarang resit. Imbas kod pada resit sekali lagi.',
  verdicts: {
    proven: 'Disemak pada peranti ini: resit ini ada dalam buku akaun bertandatangan premis.',
    unchecked:
      'Pelayar ini tidak dapat menyemak bukti, yang memerlukan HTTPS dan Ed25519. Maklumat berikut hanyalah kata pelayan sehingga anda menyemak failnya di tempat lain.',
    malformed: 'Bukti gagal: ia tidak dapat dibaca.',
    otherReceipt: 'Bukti gagal: ia bukan untuk resit yang ditunjukkan di sini.',
    notIncluded: 'Bukti gagal: ia tidak menghubungkan resit ini dengan titik semak.',
    notSigned: 'Bukti gagal: titik semak tidak ditandatangani dengan kunci ini.',
  },
  recorded: 'Apa yang direkodkan',
  compare: 'Bandingkan dengan resit anda.',
  seller: 'Dikeluarkan oleh',
  time: 'Masa',
  position: 'Kedudukan',
  among: (position: number, size: number) =>
    `Peristiwa ${position}, dalam titik semak sebanyak ${size}`,
  keep: 'Simpan bukti',
  keepHint: 'Dengan dua fail ini, sesiapa boleh menyemaknya kemudian tanpa premis:',
  download: 'Muat turun bukti',
  meaning: 'Maksudnya',
  does: 'Ia membuktikan',
  doesNot: 'Ia tidak membuktikan',
  proves:
    'Bahawa pemegang kunci ini menandatangani log yang mengandungi nombor, pengeluar, masa dan jumlah resit ini. Jika jualan itu kemudian dibuang daripada log, salinan bukti anda menunjukkan ia pernah ada.',
  provesNot:
    'Butiran resit, bahawa tiada bayaran balik kemudian, bahawa cukai dibayar, atau bahawa premis menunjukkan log yang sama kepada semua. Halaman ini dan kuncinya datang daripada premis, jadi bandingkan kunci dengan yang diperoleh melalui cara lain.',
  noCertification:
    'Ini bukan pensijilan fiskal, dan tiada pihak berkuasa cukai yang meluluskannya.',
};
