export const alerts = { title: 'Amaran' };
