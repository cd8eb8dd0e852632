export const lights = {
  title: 'Lights',
  on: 'Lamp on',
  off: 'Lamp off',
  lit: (table: string, until: string) => `The lamp of ${table} is on until ${until}`,
  putOut: (table: string) => `The lamp of ${table} is off`,
};
