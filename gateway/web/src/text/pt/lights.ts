export const lights = {
  title: 'Luzes',
  on: 'Acender',
  off: 'Apagar',
  lit: (table: string, until: string) => `A luz de ${table} fica acesa até ${until}`,
  putOut: (table: string) => `A luz de ${table} está apagada`,
};
