export const lights = { title: 'Lampu' };
