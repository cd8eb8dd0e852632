export const alerts = {
  title: 'Perlu perhatian',
  stock: {
    brief: 'Stok rendah',
    full: (name: string, left: number) => `Stok ${name} rendah: tinggal ${left}.`,
  },
  printing: {
    brief: 'Cetakan gagal',
    full: (count: number) => `Kerja cetakan yang perlu tindakan: ${count}.`,
  },
  variance: {
    brief: 'Varians laci',
    full: (drawer: string, amount: string, when: string) =>
      `${drawer} berbeza sebanyak ${amount} semasa syifnya ditutup, ${when}.`,
  },
  lights: {
    brief: 'Lampu luar talian',
    full: 'Broker lampu tidak dapat dihubungi. Meja berjalan seperti biasa, dan lampu akan menyusul apabila ia kembali.',
  },
};
