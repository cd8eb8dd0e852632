export const lights = {
  title: 'Lampu',
  on: 'Hidupkan lampu',
  off: 'Padamkan lampu',
  lit: (table: string, until: string) => `Lampu ${table} menyala hingga ${until}`,
  putOut: (table: string) => `Lampu ${table} sudah padam`,
};
