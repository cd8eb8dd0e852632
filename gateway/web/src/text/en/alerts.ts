export const alerts = {
  title: 'Needs attention',
  stock: {
    brief: 'Low stock',
    full: (name: string, left: number) => `${name} is low in stock: ${left} left.`,
  },
  printing: {
    brief: 'Failed print',
    full: (count: number) => `Print jobs that need someone: ${count}.`,
  },
  variance: {
    brief: 'Drawer variance',
    full: (drawer: string, amount: string, when: string) =>
      `${drawer} was off by ${amount} when its shift closed, ${when}.`,
  },
  lights: {
    brief: 'Lights offline',
    full: 'The lamps’ broker cannot be reached. Tables run as usual, and lamps catch up when it is back.',
  },
};
