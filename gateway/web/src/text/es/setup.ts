export const setup = { title: 'Configurar Baize' };
