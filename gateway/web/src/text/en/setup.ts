export const setup = { title: 'Set up Baize' };
