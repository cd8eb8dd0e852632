export const lights = {
  title: 'Luces',
  on: 'Encender',
  off: 'Apagar',
  lit: (table: string, until: string) => `La lámpara de ${table} está encendida hasta las ${until}`,
  putOut: (table: string) => `La lámpara de ${table} está apagada`,
};
