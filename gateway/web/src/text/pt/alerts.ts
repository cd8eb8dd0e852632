export const alerts = {
  title: 'Precisa de atenção',
  stock: {
    brief: 'Estoque baixo',
    full: (name: string, left: number) => `${name} está com estoque baixo: restam ${left}.`,
  },
  printing: {
    brief: 'Falha de impressão',
    full: (count: number) => `Impressões que precisam de alguém: ${count}.`,
  },
  variance: {
    brief: 'Diferença de caixa',
    full: (drawer: string, amount: string, when: string) =>
      `${drawer} fechou o turno com diferença de ${amount}, ${when}.`,
  },
  lights: {
    brief: 'Luzes offline',
    full: 'Não é possível contatar o broker das luminárias. As mesas funcionam normalmente, e as luzes se acertam quando ele voltar.',
  },
};
