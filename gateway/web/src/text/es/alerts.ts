export const alerts = {
  title: 'Requiere atención',
  stock: {
    brief: 'Pocas existencias',
    full: (name: string, left: number) => `Quedan pocas existencias de ${name}: ${left}.`,
  },
  printing: {
    brief: 'Fallo de impresión',
    full: (count: number) => `Impresiones que necesitan a alguien: ${count}.`,
  },
  variance: {
    brief: 'Descuadre de caja',
    full: (drawer: string, amount: string, when: string) =>
      `${drawer} cerró el turno con un descuadre de ${amount}, ${when}.`,
  },
  lights: {
    brief: 'Luces sin conexión',
    full: 'No se puede contactar con el bróker de las lámparas. Las mesas funcionan igual, y las lámparas se pondrán al día cuando vuelva.',
  },
};
