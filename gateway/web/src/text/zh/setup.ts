export const setup = { title: '设置 Baize' };
