export const movingIn = { title: 'Migración' };
