export const setup = { title: 'Sediakan Baize' };
