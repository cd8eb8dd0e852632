export const lights = { title: 'Luces' };
