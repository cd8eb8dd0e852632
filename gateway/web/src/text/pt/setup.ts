export const setup = { title: 'Configurar o Baize' };
